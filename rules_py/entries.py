"""Entries: the named things of a rulebook, each with a permalink and a source."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from decimal import Decimal
from typing import Annotated, ClassVar, Literal

from rules_py.language import later
from rules_py.names import slug

#: The id of an entry of the same game. The loader reports one that does not exist.
Ref = Annotated[str, "ref"]
#: Markdown, with `[[references]]` and `{figures}`. The loader checks both.
Text = Annotated[str, "text"]


@dataclass(frozen=True, kw_only=True)
class Source:
    """Where facts come from."""

    id: str
    kind: Literal["published", "community", "house"]
    name: str
    date: str = ""
    note: str = ""
    url: str = ""


@dataclass(frozen=True, kw_only=True)
class Entry:
    """A rule, keyword, unit, card or anything else that can be linked to."""

    #: Without a page, only these `Ref` fields may name it, since any other becomes a link.
    has_page: ClassVar[bool] = True
    named_by: ClassVar[tuple[str, ...]] = ()
    #: The fields each of whose items should name a term.
    term_fields: ClassVar[tuple[str, ...]] = ()

    name: str
    #: Unique within the game, and part of the permalink. The name's slug unless set.
    id: str = ""
    #: What it is, in a lower-case word for readers: rule, keyword, spell. Picks its template.
    kind: str = "rule"
    #: Pages list entries by group.
    group: str = ""
    #: The id of one of the game's sources; its first unless set.
    source: str = ""
    text: Text = ""
    #: A house ruling on this entry, always shown as one.
    ruling: Text = ""
    #: Other names that link here and that search finds.
    aliases: tuple[str, ...] = ()
    #: Names or ids that it had in earlier editions. Links to them still lead here.
    former: tuple[str, ...] = ()
    #: Whether the name links by itself wherever it appears.
    term: bool = False
    #: Whether the name takes a number, as in "Cleave 2".
    parameter: bool = False
    #: Short labelled values, shown above the text.
    facts: Mapping[str, Text] = field(default_factory=dict)
    #: Numbers that the text shows as `{name}` and that calculators enforce.
    figures: Mapping[str, Decimal] = field(default_factory=dict)

    def __post_init__(self) -> None:
        if not self.id:
            object.__setattr__(self, "id", slug(self.name))

    def values(self) -> Mapping[str, object]:
        """What `{name}` may stand for in text. A subclass adds its own fields."""
        return self.figures

    @property
    def belongs_to(self) -> str:
        """The id of what tells it from others of its name, if a subclass has such a thing."""
        return ""


@dataclass(frozen=True)
class Fault:
    """A mistake in content. An extension's `checks` report them."""

    message: str
    #: The field at fault, from the reporting object down; it gives the error its line.
    path: tuple[str | int, ...] = ()
    #: Another field that is part of the mistake. Its line takes the place of `{other}` in the message.
    other: tuple[str | int, ...] | None = None
    #: Whether it is a mistake only if the field at `path` was not written, which a default hides.
    if_unwritten: bool = False
    #: Whether it may be meant, so that it stops no build.
    is_warning: bool = False


#: The kinds of entry, and of result in search, that readers are shown in their language.
_KINDS = (
    later("rule"),
    later("keyword"),
    later("term"),
    later("page"),
    later("section"),
    later("unit"),
    later("faction"),
    later("option"),
    later("options"),
    later("upgrade"),
    later("weapon"),
    later("ability"),
    later("spell"),
    later("card"),
    later("hand"),
    later("scenario"),
    later("terrain"),
    later("event"),
    later("example"),
    later("sample"),
    later("game"),
)
