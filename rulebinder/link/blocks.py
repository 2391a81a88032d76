"""A line `:: name key=value` of a page."""

import shlex
from collections.abc import Collection, Iterator, Mapping
from dataclasses import dataclass

from rulebinder.link.deck_blocks import DECK_BLOCKS, deck_block_mistakes
from rulebinder.link.scenario_blocks import SCENARIO_BLOCKS, scenario_block_mistakes
from rules_py.calculators import MODULES
from rules_py.errors import Unreadable
from rules_py.game import Game
from rules_py.names import did_you_mean
from rules_py.wording import listed

#: The blocks that show part of one game, and so cannot stand on a page of the site itself.
_OF_A_GAME = (
    *("calculator", "contents", "entries", "entry", "glossary", "sources", "unit-table"),
    *("faction", "factions", "forces", "shared-options"),
)


@dataclass(frozen=True)
class Block:
    """A call of `macros/blocks/<name>.html`, or of a calculator."""

    name: str
    args: Mapping[str, str]
    #: The calculator's name, when the block is one.
    calculator: str = ""


def read_block(line: str) -> Block:
    """The block that the words after `::` call."""
    lexer = shlex.shlex(line.replace("“", '"').replace("”", '"'), posix=True)
    lexer.whitespace_split, lexer.quotes, lexer.commenters = True, '"', ""
    try:
        name, *words = list(lexer) or [""]
    except ValueError:
        raise Unreadable("A quotation mark of this block is never closed.") from None
    if not name:
        raise Unreadable("“::” needs the name of a block, such as “:: glossary”.")
    calculator = words.pop(0) if name == "calculator" and words and "=" not in words[0] else ""
    args: dict[str, str] = {}
    for word in words:
        key, equals, value = word.partition("=")
        if not equals:
            raise Unreadable(f'“{word}” is not a setting. Write key=value or key="two words".')
        if key in args:
            raise Unreadable(f"“{key}” is set twice.")
        args[key] = value
    return Block(name, args, calculator)


def block_mistakes(
    block: Block, game: Game | None, known: Collection[str], own: Collection[str] = ()
) -> Iterator[str]:
    """What is wrong with a block; `known` names those with a template, `own` the project's calculators."""
    if block.name != "calculator" and block.name not in known:
        yield _unknown("block", block.name, [*known, "calculator"])
    elif block.name in DECK_BLOCKS:
        yield from deck_block_mistakes(block.name, block.args, game)
    elif block.name in SCENARIO_BLOCKS:
        yield from scenario_block_mistakes(block.name, block.args, game)
    elif game is None:
        if block.name in _OF_A_GAME:
            yield f"“:: {block.name}” belongs on a page in a game's folder."
    elif block.name == "calculator":
        if block.calculator not in (*MODULES, *own):
            yield _unknown("calculator", block.calculator, [*MODULES, *own])
    elif block.name in ("entries", "entry"):
        yield from _selection_mistakes(block, game)
    elif block.name == "faction" and block.args.get("id") not in (ids := [each.id for each in game.factions]):
        yield f"“:: faction” needs the id= of a faction.{did_you_mean(block.args.get('id', ''), ids)}"


def _selection_mistakes(block: Block, game: Game) -> Iterator[str]:
    keys = ("id",) if block.name == "entry" else ("group", "kind", "ids")
    if not any(key in block.args for key in keys):
        yield f"“:: {block.name}” needs {listed((f'{key}=' for key in keys), 'or')}."
    for key in block.args.keys() & keys:
        field = key.removesuffix("s")
        known = {getattr(entry, field) for entry in game.entries.values()} - {""}
        for value in block.args[key].split(",") if key == "ids" else [block.args[key]]:
            if value.strip() not in known:
                hint = did_you_mean(value, sorted(known))
                yield f"No entry of {game.name} has the {field} “{value}”.{hint}"


def _unknown(what: str, name: str, known: Collection[str]) -> str:
    hint = did_you_mean(name, known) or f" There are {listed(sorted(known))}."
    return f"There is no {what} “{name}”.{hint}"
