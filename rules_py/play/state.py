"""What the play screen holds between two actions, and what of it is stored."""

from dataclasses import dataclass, field

from rules_py.history import History
from rules_py.play.record import Record

#: A card, by its side and the key of its first unit.
Place = tuple[int, int]


@dataclass(frozen=True, kw_only=True)
class Saved:
    """A game as it is saved, linked and put aside."""

    #: Tells it from every other game.
    id: str = ""
    #: When it began, in ISO 8601.
    began: str = ""
    #: By side, the lists as `army_text` wrote them; empty for one that is left out.
    lists: tuple[str, str] = ("", "")
    #: The key on the shelf of the player's list, by which its record follows a new name.
    list_key: str = ""
    record: Record = field(default_factory=Record)


@dataclass(frozen=True, kw_only=True)
class Aim:
    """The attack whose odds are wanted. Until it has a target, that is being chosen."""

    attacker: Place
    target: Place | None = None
    kind: str = ""
    switches: tuple[str, ...] = ()


@dataclass(frozen=True, kw_only=True)
class State:
    """The screen. A game has begun once it has the player's own list."""

    history: History[Record] = field(default_factory=lambda: History(Record()))
    id: str = ""
    began: str = ""
    lists: tuple[str, str] = ("", "")
    list_key: str = ""
    #: The opponent's list that undo took out, for redo.
    undone: str = ""
    #: The finished game on show in place of the screen, as `to_json` wrote it.
    result: str = ""
    tab: str = "mine"
    #: The one card that shows its inside.
    open: Place | None = None
    aim: Aim | None = None

    @property
    def record(self) -> Record:
        """The game as it stands."""
        return self.history.present

    @property
    def saved(self) -> Saved:
        """What outlives the page."""
        return Saved(
            id=self.id, began=self.began, lists=self.lists, list_key=self.list_key, record=self.record
        )
