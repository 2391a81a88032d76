"""A position, and what each player may see of it."""

from dataclasses import dataclass, replace
from typing import Literal, TypeAlias

from rules_py.conquerors.cards import SIDE_NAMES

#: assets: laying them, before the first turn. action: the turn's one action. posts: further posts of
#: that action. attack: naming attackers. intercept and damage: the defender's answers.
Phase: TypeAlias = Literal["assets", "action", "posts", "attack", "intercept", "damage", "over"]
#: A supply card on the table: the index of its chain, and its index in that chain.
Spot: TypeAlias = tuple[int, int]


@dataclass(frozen=True)
class Variant:
    """Two players play Generals, and any greater even number Captains."""

    players: int = 2
    #: The option that allows only one post a turn.
    one_post: bool = False

    @property
    def name(self) -> str:
        """`Generals` or `Captains`."""
        return "Generals" if self.players == len(SIDE_NAMES) else "Captains"

    def seat_name(self, seat: int) -> str:
        """`Swords`, or in a team `Swords 2`."""
        side = SIDE_NAMES[seat % 2]
        return side if self.players == len(SIDE_NAMES) else f"{side} {seat // 2 + 1}"


GENERALS = Variant()
CAPTAINS = Variant(players=4)


@dataclass(frozen=True)
class Piece:
    """A card on the table."""

    #: Empty in a view, for an asset of the other side.
    card: str
    #: The seat to whose draw pile it returns.
    owner: int = 0
    #: A supply that has paid, or a post that has attacked.
    down: bool = False
    #: A post established this turn.
    fresh: bool = False


@dataclass(frozen=True)
class Chain:
    """A supply chain, from its lowest card up. A lone Stronghold is a sequence."""

    kind: Literal["pair", "sequence"]
    pieces: tuple[Piece, ...]


@dataclass(frozen=True)
class Side:
    """The three zones of a player or team. The Stronghold beneath the assets is not listed."""

    assets: tuple[Piece, ...] = ()
    chains: tuple[Chain, ...] = ()
    posts: tuple[Piece, ...] = ()

    def supply(self, spot: Spot) -> Piece:
        """The supply card at a spot."""
        return self.chains[spot[0]].pieces[spot[1]]

    def ready(self) -> tuple[int, ...]:
        """The posts that may attack."""
        return tuple(at for at, post in enumerate(self.posts) if not post.down and not post.fresh)

    def standing(self) -> tuple[int, ...]:
        """The posts that may intercept."""
        return tuple(at for at, post in enumerate(self.posts) if not post.down)

    def usable(self) -> tuple[Spot, ...]:
        """What can all be flipped now: one card of each unused pair, and unspent sequence cards."""
        return tuple(
            (row, at)
            for row, chain in enumerate(self.chains)
            for at, piece in enumerate(chain.pieces)
            if not piece.down and (chain.kind == "sequence" or (at == 0 and not chain.pieces[-1].down))
        )

    def spent(self) -> tuple[Piece, ...]:
        """The flipped cards of its sequences."""
        return tuple(p for chain in self.chains if chain.kind == "sequence" for p in chain.pieces if p.down)


@dataclass(frozen=True)
class Player:
    """One player's private cards. The draw pile's top card is its first."""

    hand: tuple[str, ...] = ()
    pile: tuple[str, ...] = ()
    #: Whether they have stopped laying assets.
    stopped: bool = False


@dataclass(frozen=True, kw_only=True)
class Table:
    """What a state and a view have in common."""

    variant: Variant = GENERALS
    #: Swords, then Arrows. A seat's side is `seat % 2`.
    sides: tuple[Side, Side] = (Side(), Side())
    phase: Phase = "assets"
    #: The seat whose turn it is, and the seat that has the first turn.
    turn: int = 0
    first: int = 0
    #: How many turns have begun.
    turns: int = 0
    #: In the intercept phase, the attackers, as indexes into their side's posts.
    attackers: tuple[int, ...] = ()
    #: In the damage phase, what the defender must cover.
    damage: int = 0
    #: The side that has won. A game that is over with no winner is drawn.
    winner: int | None = None

    @property
    def mover(self) -> int:
        """The seat that must move now: during an attack, the defender who sits next."""
        return (self.turn + (self.phase in ("intercept", "damage"))) % self.variant.players


@dataclass(frozen=True, kw_only=True)
class State(Table):
    """A whole position."""

    players: tuple[Player, ...]
    #: Every shuffle follows from the seed and the number of shuffles before it.
    seed: int = 0
    shuffles: int = 0


@dataclass(frozen=True, kw_only=True)
class View(Table):
    """What one seat knows. Flipped posts and supplies are shown, since all saw them face up."""

    seat: int
    hand: tuple[str, ...]
    #: What the seat's own draw pile holds, which follows from its other cards, but not in what order.
    unseen: tuple[str, ...]
    hand_sizes: tuple[int, ...]
    pile_sizes: tuple[int, ...]

    @property
    def own(self) -> Side:
        """The seat's side."""
        return self.sides[self.seat % 2]

    @property
    def enemy(self) -> Side:
        """The other side."""
        return self.sides[1 - self.seat % 2]


def view(state: State, seat: int | None = None) -> View:
    """The position as a seat sees it; the mover's unless another is named."""
    seat = state.mover if seat is None else seat
    own, enemy = state.sides[seat % 2], state.sides[1 - seat % 2]
    enemy = replace(enemy, assets=tuple(Piece("", asset.owner) for asset in enemy.assets))
    return View(
        variant=state.variant,
        sides=(enemy, own) if seat % 2 else (own, enemy),
        phase=state.phase,
        turn=state.turn,
        first=state.first,
        turns=state.turns,
        attackers=state.attackers,
        damage=state.damage,
        winner=state.winner,
        seat=seat,
        hand=state.players[seat].hand,
        unseen=tuple(sorted(state.players[seat].pile)),
        hand_sizes=tuple(len(player.hand) for player in state.players),
        pile_sizes=tuple(len(player.pile) for player in state.players),
    )
