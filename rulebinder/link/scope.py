"""Where a text stands, and so what its references, figures and links mean."""

import posixpath
from collections.abc import Sequence
from dataclasses import dataclass, replace
from decimal import Decimal
from urllib.parse import quote, unquote, urlsplit

from rulebinder.link.addresses import Addresses
from rulebinder.link.lexicon import lexicon_of
from rulebinder.link.notes import part_of
from rulebinder.link.outline import plain_words
from rules_py.entries import Entry
from rules_py.errors import Unreadable
from rules_py.game import Game
from rules_py.names import did_you_mean
from rules_py.wording import listed, number

#: Notes that embed each other would multiply a page at each step.
_DEEPEST = 3


@dataclass(frozen=True)
class Scope:
    """The surroundings of a text."""

    #: None on a page of the site itself.
    game: Game | None
    games: Sequence[Game]
    #: The entry that holds the text.
    entry: Entry | None = None
    #: The address of the page that holds it.
    page: str = ""
    #: What a page's links may lead to. Without it, a link is taken as it is written.
    addresses: Addresses | None = None
    #: The embeds that the text lies within, each as its page and part.
    within: tuple[tuple[str, str], ...] = ()
    #: The ids of the games that an export leaves out.
    left_out: frozenset[str] = frozenset()

    def leaves_out(self, href: str) -> bool:
        """Whether a link as written leads into one of those games."""
        if not self.left_out:
            return False
        try:
            address = replace(self, addresses=None).address(href).partition("#")[0]
        except Unreadable:  # It is told where the link is looked up.
            return False
        return address.startswith("@/") and unquote(address).split("/")[1].lower() in self.left_out

    def find(self, target: str) -> tuple[Game, Entry, str]:
        """What `Name` or `game/id` refers to, and the words that show it."""
        game_id, slash, rest = target.partition("/")
        other = next((each for each in self.games if slash and each.id == game_id.strip()), None)
        game, name = (other, rest.strip()) if other else (self.game, target)
        hint = did_you_mean(game_id, (each.id for each in self.games)) if slash and not other else ""
        if game is None:
            raise Unreadable(f"“{target}” names no game. Outside a game, write [[game/id]].{hint}")
        try:
            entry = lexicon_of(game).find(name)
        except Unreadable:
            if game.at_root and self.page and not game.entries:
                titles = [page.title for page in self.addresses.pages.values()] if self.addresses else []
                raise Unreadable(
                    f"There is no page or file “{target}”.{did_you_mean(target, titles[:200])}"
                ) from None
            if hint:
                raise Unreadable(f"There is no game “{game_id}”.{hint}") from None
            raise
        return game, entry, entry.name if name == entry.id else name

    def figure(self, figure: str) -> str:
        """The value of `name` or `entry-id.name`, as it reads."""
        owner, _, name = figure.rpartition(".")
        entry = self.find(owner)[1] if owner else self.entry
        if entry is None:
            raise Unreadable(
                f"{{{name}}} stands outside an entry. Write {{entry-id.{name}}}, or \\{{ for a brace."
            )
        values = entry.values()
        if (value := values.get(name)) is None:
            known = [key for key in values if values[key] is not None]
            hint = did_you_mean(name, known) or (f" It has {listed(known)}." if known else "")
            raise Unreadable(f"{entry.name} has no figure “{name}”.{hint}")
        return number(value) if isinstance(value, int | Decimal) else str(value)

    def page_link(self, target: str) -> str | None:
        """The address that `[[Page#Heading]]` or `[[map.png]]` means. An entry of that name comes first."""
        if not (found := self.named(target)):
            return None
        game_id, _, rest = target.partition("/")
        named = [(game, rest) for game in self.games if rest and game.id == game_id]
        if any(game and lexicon_of(game).knows(name) for game, name in ((self.game, target), *named)):
            return None
        part = target.partition("#")[2].strip()
        return f"@/{quote(found)}#{quote(part, safe='=')}" if part else f"@/{quote(found)}"

    def page_words(self, target: str) -> str:
        """What a link to a page says unless it is given words."""
        name, *headings = (plain_words(each) for each in target.split("#") if not each.startswith("^"))
        page = self.addresses and self.addresses.pages.get(self.named(target) or "")
        name = page.title if page and ("/" in name or not (name or headings)) else name.removesuffix(".md")
        return " › ".join(filter(None, (name, *headings)))

    def embedded(self, target: str) -> str | None:
        """The Markdown of the note, section or block that `![[target]]` names."""
        if not self.addresses or not (page := self.addresses.pages.get(self.named(target) or "")):
            return None
        part = target.partition("#")[2].strip()
        # A note that holds itself, or lies too deep, stays a link.
        if (page.path, part) in (*self.within, (self.page, "")) or len(self.within) >= _DEEPEST:
            return None
        return part_of(page, part, self.addresses.block_ids)

    def inside(self, target: str) -> "Scope":
        """The surroundings of an embedded text, whose links start from its own page."""
        path = self.named(target) or ""
        owner = self.addresses.pages[path].game if self.addresses else ""
        game = next((each for each in self.games if each.id == owner), None)
        within = (*self.within, (path, target.partition("#")[2].strip()))
        return replace(self, game=game, page=path, within=within)

    def named(self, target: str) -> str | None:
        """The path of the page or file that `[[target]]` names."""
        name = target.partition("#")[0].strip()
        if not self.addresses:
            return None
        return self.addresses.named(name, self.page) if name else self.page

    def address(self, href: str) -> str:
        """A link as written, from the site's root (`@/`) unless it leaves the site."""
        try:
            parts = urlsplit(href)
        except ValueError:
            raise Unreadable(f"“{href}” is not a web address.") from None
        if parts.scheme or parts.netloc:
            return href
        here = self.page or (self.game.home if self.game else "index.html")
        path = posixpath.join("/" + posixpath.dirname(here), parts.path) if parts.path else "/" + here
        if parts.path and self.addresses and (found := self.addresses.find(unquote(parts.path), here)):
            path = quote(found)
        elif not parts.path:
            path = quote(path)
        elif path.endswith("/"):
            path += "index.html"
        elif path.endswith(".md"):
            path = path.removesuffix(".md") + ".html"
        path = posixpath.normpath(path.lstrip("/"))
        return f"@/{path}#{parts.fragment}" if parts.fragment else f"@/{path}"
