"""A game's pop-ups as classic scripts, since a page opened from a disk may not fetch."""

import json
from collections.abc import Mapping

#: Up to this many characters, a game's pop-ups are one file.
MOST_IN_ONE = 600_000
#: Beyond that, a tap loads a piece of about this many.
PIECE = 100_000


def definition_files(game_id: str, popups: Mapping[str, str]) -> dict[str, bytes]:
    """By address, the scripts that hold these pop-ups, which are HTML by `game/id`.

    When there are several, `definitions.js` holds only the first key of each.
    """
    if sum(map(len, popups.values())) <= MOST_IN_ONE:
        return {f"{game_id}/definitions.js": _script(popups)}
    pieces: list[dict[str, str]] = []
    room = 0
    # In the order in which JavaScript compares strings.
    for key in sorted(popups, key=lambda each: each.encode("utf-16-be")):
        if len(popups[key]) > room or not pieces:
            pieces.append({})
            room = PIECE
        pieces[-1][key] = popups[key]
        room -= len(popups[key])
    files = {f"{game_id}/definitions-{number}.js": _script(piece) for number, piece in enumerate(pieces)}
    return files | {f"{game_id}/definitions.js": _script({}, [next(iter(piece)) for piece in pieces])}


def _script(*arguments: object) -> bytes:
    return f"window.rulebinderDefinitions({json.dumps(arguments, separators=(',', ':'))[1:-1]});\n".encode()
