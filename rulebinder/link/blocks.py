"""A line `:: name key=value` of a page."""

import shlex
from collections.abc import Collection, Iterable, Iterator, Mapping
from dataclasses import dataclass
from pathlib import Path

from rulebinder.extension_set import extensions_for
from rulebinder.resources import MACROS
from rules_py.errors import Unreadable
from rules_py.extension import LEVELS, Block
from rules_py.game import Game
from rules_py.names import did_you_mean
from rules_py.wording import listed


@dataclass(frozen=True)
class Call:
    """A call of `macros/blocks/<name>.html`, or of a calculator."""

    name: str
    args: Mapping[str, str]
    #: The calculator's name, when the block is one.
    calculator: str = ""


def read_block(line: str) -> Call:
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
    return Call(name, args, calculator)


def unknown_block(what: str, name: str, known: Collection[str]) -> str:
    """The mistake of a call of a block, or of a calculator, that does not exist."""
    advice = did_you_mean(name, known) or f" There are {listed(sorted(known))}."
    return f"There is no {what} “{name}”.{advice}"


def call_mistakes(call: Call, block: Block, game: Game | None) -> Iterator[str]:
    """Why a block could not be drawn, or would be drawn without heed to a setting."""
    name, args = f"“:: {call.name} {call.calculator}".strip() + "”", call.args
    settings = dict.fromkeys(args) if block.settings is None else block.settings
    found = [f"{name} has no setting “{key}”.{_hint(key, settings)}" for key in args if key not in settings]
    found += [f"{name} needs {key}=." for key in block.required if key not in args]
    yield from found
    if block.needs and not getattr(game, block.needs, None):
        yield (
            f"{name} belongs on a page of a game that has “{block.needs}”. That comes from its game.yaml and"
            " the data beside it; “rulebinder new” makes samples to copy from."
        )
    elif game is None and not block.anywhere:
        yield f"{name} belongs on a page in a game's folder."
    else:
        for key, value in args.items():
            choices = settings.get(key)
            known = choices(game) if callable(choices) else choices
            if known is not None and value not in known:
                advice = _hint(value, known) if 0 < len(known) <= 10 else did_you_mean(value, known)
                yield f"“{key}” cannot be “{value}”.{advice}"
        if block.check and all(key in args for key in block.required):
            yield from block.check(game, args)


def unknown_entries(game: Game, ids: Iterable[str]) -> Iterator[str]:
    """A mistake for each id that is no entry's."""
    for each in ids:
        if each not in game.entries:
            yield f"No entry of {game.name} has the id “{each}”.{did_you_mean(each, game.entries)}"


def _hint(typed: str, known: Collection[str]) -> str:
    if not known:
        return " It takes none."
    return did_you_mean(typed, known) or f" Write {listed((f'“{each}”' for each in known), 'or')}."


def _selection_mistakes(game: Game, args: Mapping[str, str]) -> Iterator[str]:
    if not args.keys() & {"group", "kind", "ids"}:
        yield "“:: entries” needs group=, kind= or ids=."
    if "ids" in args and args.keys() & {"group", "kind"}:
        yield "“:: entries” takes ids=, or group= and kind=, not both."
    yield from unknown_entries(game, map(str.strip, args["ids"].split(",")) if "ids" in args else ())
    for key in args.keys() & {"group", "kind"}:
        known = game.derived(_selectable)[key]
        if args[key].strip() not in known:
            advice = did_you_mean(args[key], sorted(known))
            yield f"No entry of {game.name} has the {key} “{args[key]}”.{advice}"


def _selectable(game: Game) -> dict[str, set[str]]:
    return {key: {getattr(each, key) for each in game.entries.values()} - {""} for key in ("group", "kind")}


#: The blocks that need no extension.
CORE_BLOCKS = {
    "contents": Block(),
    "entries": Block(
        settings={"group": None, "kind": None, "ids": None, "level": LEVELS}, check=_selection_mistakes
    ),
    "entry": Block(
        settings={"id": None, "level": LEVELS},
        required=("id",),
        check=lambda game, args: unknown_entries(game, [args["id"].strip()]),
    ),
    "errata": Block(anywhere=True),
    "games": Block(anywhere=True),
    "glossary": Block(explains=False),
    "sources": Block(),
}


def blocks_of(root: Path) -> dict[str, Block]:
    """The blocks that the pages of the project in `root` may call."""
    extensions = extensions_for(root)
    blocks: dict[str, Block] = {**CORE_BLOCKS, **extensions.blocks}
    if not MACROS.is_relative_to(root / "macros"):
        declared = {name for each in extensions.own.values() for name in each.blocks}
        # A project's own template has its own needs and settings.
        templates = {file.stem for file in root.glob("macros/blocks/*.html")}
        blocks |= dict.fromkeys(templates - declared, Block(settings=None, anywhere=True))
    return blocks
