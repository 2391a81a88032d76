"""Names, rules and books as the imported data has them, where the pages show them tidied."""

import re
from typing import NamedTuple

from rules_py.lists.game import ListGame
from rules_py.lists.model import Faction, Profile
from rules_py.lists.profiles import DESCRIPTION, plain_words
from rules_py.lists.tree import Node, list_rules
from rules_py.lists.variants import LINK

_TIDIED = re.compile(r"\s|\*|\^\^")
_CITE = re.compile(r"(.*?)(?:(?:^|, )p\. (.+))?", re.DOTALL)


class Citation(NamedTuple):
    """A publication's id and name, and a page. Each may be empty."""

    code: str
    name: str
    page: str


def spelt(written: str | None, shown: str) -> str:
    """The data's own spelling of a text, unless a change has made that say something else."""
    return written if written and _TIDIED.sub("", written) == _TIDIED.sub("", shown) else shown


def name_in_data(game: ListGame, code: str, shown: str) -> str:
    """The name of what has this id in the data."""
    system = list_rules(game).battlescribe
    return spelt(system.spellings.get(code.rpartition(LINK)[2]) if system else None, shown)


def rule_in_data(game: ListGame, rule: Profile) -> str:
    """A rule's text as it stands in the list."""
    entry = game.entries.get(rule.rule)
    shown, written = plain_words(entry.text if entry else ""), rule.spellings.get(DESCRIPTION)
    return spelt(written, rule.values.get(DESCRIPTION) or shown)


def publications(node: Node) -> dict[str, str]:
    """The names of the books that a selection's faction draws on, by id."""
    system, faction = list_rules(node.game).battlescribe, node.game.list_index.option(node.faction)
    if not (system and isinstance(faction, Faction)):
        return {}
    return {code: system.publications[code] for code in faction.publications if code in system.publications}


def citation(node: Node, cite: str) -> Citation:
    """A `cite` taken apart. Of two books with one name, it means that of the selection's faction."""
    system, found = list_rules(node.game).battlescribe, _CITE.fullmatch(cite)
    assert system and found
    books = (*publications(node).items(), *system.publications.items()) if found[1] else ()
    return Citation(next((code for code, name in books if name == found[1]), ""), found[1], found[2] or "")
