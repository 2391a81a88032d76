"""The contract by which a kind of rule, or one game, joins Rulebinder.

`docs/publishing/extensions.md` shows it in use.

A module declares `extension = Extension(...)`. The core walks the extensions, and imports none by name.
The build's own objects (`book`, `site`, `project`) reach hooks as `Any`, as this package cannot import them.
"""

from collections.abc import Callable, Collection, Iterable, Mapping
from dataclasses import dataclass, field
from typing import Any

from rules_py.entries import Entry, Fault
from rules_py.game import Game

#: A class or function at the top of its module, or the words `module:name` for one that is slow to import.
Reference = str | Callable[..., Any]
#: What a setting may be: anything, one of some words, or one of the words that a game gives.
Choices = Collection[str] | Callable[[Any], Collection[str]] | None
#: The choices of a setting that gives the level of headings.
LEVELS = ("1", "2", "3", "4", "5", "6")


@dataclass(frozen=True, kw_only=True)
class Block:
    """A line `:: name key=value` of a page, which `macros/blocks/<name>.html` draws."""

    #: The settings that it reads. None leaves them unchecked.
    settings: Mapping[str, Choices] | None = field(default_factory=dict)
    required: tuple[str, ...] = ()
    #: The section of data that its game must have.
    needs: str = ""
    #: Whether it may also stand on a page that belongs to no game.
    anywhere: bool = False
    #: Any other mistakes, from the game and the settings.
    check: Callable[[Any, Mapping[str, str]], Iterable[str]] | None = None
    #: False if it only lists entries, whose pages should then not point to it.
    explains: bool = True
    #: The templates that stand for it in a book, unless its own does.
    on_paper: tuple[str, ...] = ()


@dataclass(frozen=True, kw_only=True)
class CalculatorBlock(Block):
    """A line `:: calculator name`, whose view is `macros/calculators/<name>.html`."""

    #: A `Calculator` class, or `module:name` for an instance.
    calculator: Reference


@dataclass(frozen=True, kw_only=True)
class MadePage:
    """A page that an extension adds to a game, unless the content has one at that address."""

    #: From the game's folder, such as `scenarios/ambush.html`.
    path: str
    title: str
    #: Markdown, with blocks.
    body: str
    summary: str = ""
    section: str = ""
    order: int = 0
    wide: bool = False
    #: The id of the entry at whose line a mistake is told.
    entry: str = ""


@dataclass(frozen=True, kw_only=True)
class SearchItem:
    """More for search to find: words that lead to an `entry`, or a result of its own at a `url`."""

    entry: str = ""
    words: tuple[str, ...] = ()
    #: Whether the words come before the entry's own text.
    first: bool = False
    #: Whether search leaves the entry out, as it says nothing but its name.
    left_out: bool = False
    #: Where it belongs, such as the factions that have a unit.
    within: str = ""
    price: str = ""
    url: str = ""
    name: str = ""
    kind: str = ""


@dataclass(frozen=True)
class Command:
    """`rulebinder <name>`. Its module has `configure(parser)` and `run(args)`."""

    module: str
    summary: str


@dataclass(frozen=True, kw_only=True)
class Export:
    """`rulebinder export --format <name>`. Its module has `write(job, path)`.

    The page of downloads offers it with `macros/pages/downloads/<name>.html`, or else by its name.
    """

    module: str
    #: How its file's name ends.
    ending: str
    #: Whether it comes on each size of paper.
    printed: bool = False
    #: The section of data without which a site does not offer it.
    needs: str = ""


@dataclass(frozen=True, kw_only=True, eq=False)
class Extension:
    """All that one kind of rule, or one game, brings. Everything but its name may be left out."""

    name: str
    #: The extensions whose code it uses. A site that uses it uses those too.
    builds_on: tuple[str, ...] = ()
    #: Extensions are walked in this order, which is also that of their entries.
    order: int = 100

    #: A dataclass made from `Game`, whose own fields are sections of YAML. Their types give the loader's
    #: checks, the JSON Schema, and a page, a pop-up and a search result for each `Entry`.
    game: type[Game] | None = None
    #: By class, what else can be wrong with each object of it. Called with the object and its game.
    checks: Mapping[type, Callable[[Any, Any], Iterable[Fault]]] = field(default_factory=dict)

    blocks: Mapping[str, Block] = field(default_factory=dict)
    calculators: Mapping[str, CalculatorBlock] = field(default_factory=dict)
    #: Called with the project and one of its games.
    pages: Callable[[Any, Any], Iterable[MadePage]] | None = None
    #: Called with a game and its pages. Gives them back, perhaps with other titles and places in the menu.
    arranges: Callable[[Any, Any], Iterable[Any]] | None = None
    #: Called by `check` with the project and one of its games. Gives `Mistake`s that stop no build.
    warnings: Callable[[Any, Any], Iterable[Any]] | None = None
    #: Called with a game's `book`.
    search: Callable[[Any], Iterable[SearchItem]] | None = None
    commands: Mapping[str, Command] = field(default_factory=dict)
    exports: Mapping[str, Export] = field(default_factory=dict)
    #: A folder of style sheets, for the sites that use it. Its `calculators/` holds those of its calculators.
    styles: str = ""
    #: Sheets in a folder below that, each with a pattern. A site gets one only if some of its HTML matches.
    styles_if_shown: Mapping[str, str] = field(default_factory=dict)
    #: A style sheet for the PDF and the EPUB: a name in `site_assets/css/export/`, or an absolute path.
    book_styles: str = ""
    #: A folder of templates, laid out like `macros/`, unless they lie there.
    templates: str = ""
    #: From the `book` and an entry: None, or an object with the `template` that draws it, and its `costs`.
    draws: Callable[[Any, Entry], Any] | None = None
    #: From the `book` and the ids of the entries that use another, titled groups of them for "Used by".
    groups_users: Callable[[Any, list[str]], Iterable[tuple[str, list[Entry]]]] | None = None
    #: A template that stands under each entry on its own page. It gets `book`, `game` and `entry`.
    under_entry: str = ""
    #: Methods for templates, which get the `site` or the `book` as their first argument.
    on_site: Mapping[str, Any] = field(default_factory=dict)
    on_book: Mapping[str, Callable[..., Any]] = field(default_factory=dict)

    #: By role and name, what another extension can ask for with `game.provided(role, name)`.
    provides: Mapping[str, Mapping[str, Reference]] = field(default_factory=dict)
    #: Modules that the browser imports by name, each with whether a game needs it.
    modules: Mapping[str, Callable[[Any], bool]] = field(default_factory=dict)
    #: The one calculator that imports those modules. By default any may, and every one fetches them.
    modules_for: str = ""
    #: A game's data file and its further files for the browser, from its `book`; None for the usual one file.
    pack: Callable[[Any], tuple[dict[str, Any], Mapping[str, bytes]] | None] | None = None

    #: Adds a game's CSV files to what its YAML says: `(paths, root, tree, mistakes)` gives the new tree, and
    #: whether every file was read.
    read_tables: Callable[..., tuple[Any, bool]] | None = None
    #: The ids that an entry refers to, from the `book` and the entry; None where its `Ref` fields say so.
    refers_to: Callable[[Any, Entry], Iterable[str] | None] | None = None
    #: Names in a game that are no entries, and that `check` must not take for undefined terms.
    known_words: Callable[[Any], Iterable[str]] | None = None
    #: A class made from `rulebinder.editions.parts.Parts`, which tells `diff` how to read its data.
    compared_by: type | None = None
