"""What the cards are in Age of Heroes."""

from decimal import Decimal

from rules_py.cards.deck import DeckGame, deck_of
from rules_py.cards.pack import Card
from rules_py.errors import Unreadable
from rules_py.heroes.state import SIDES, State, Variant
from rules_py.names import did_you_mean

FIRE_AND_ICE = "fire-and-ice"
EARTH_AND_WIND = "earth-and-wind"
LIGHTNING = "lightning-and-null"
FIRESTICKS = "firesticks-of-guantil-ya"
BULWARK = "natures-bulwark"
WAR_HORN = "the-war-horn-blows-green"
WARBANDS = "kaltani-warbands"
BRYNWAIN = "grand-druid-brynwain"
THOR = "thor-champion-of-man"
SMITHS = "angel-smiths"
VALKYRIES = "valkyries"
ODIN = "allfather-odin"

#: The other suit of each suit's faction.
ALLIED = {"swords": "gates", "gates": "swords", "arrows": "staffs", "staffs": "arrows"}
_SCALES = {"full": "card-values-in-age-of-heroes", "simplified": "card-values-in-the-simplified-game"}


def card_of(game: DeckGame, card: str) -> Card:
    """The card with this id."""
    cards = deck_of(game).by_id
    if card not in cards:
        raise Unreadable(f"The deck has no card “{card[:40]}”.{did_you_mean(card[:40], cards)}")
    return cards[card]


def is_stronghold(card: Card) -> bool:
    """Whether it is one of the four Strongholds."""
    return card.rank == "stronghold"


def is_special(card: Card) -> bool:
    """Whether it is one of the twelve Specials."""
    return card.rank.startswith("special")


def power_of(game: DeckGame, variant: Variant, card: Card) -> Decimal:
    """A card's own power. A Stronghold's is above every number."""
    if is_stronghold(card):
        return Decimal("Infinity")
    return game.figure(_SCALES[variant], card.rank) if is_special(card) else Decimal(card.rank)


def suit_at(game: DeckGame, state: State, seat: int) -> str:
    """The suit of a player's Stronghold."""
    return card_of(game, state.seats[seat].stronghold).suit


def named(game: DeckGame, card: str) -> str:
    """`the 9 of Gates` or `Valkyries`, for the middle of a sentence."""
    found = card_of(game, card)
    if found.rank.isdigit():
        return f"the {found.name}"
    return found.name.split(",")[0]


def side_named(game: DeckGame, state: State, seat: int, side: int) -> str:
    """`the left side of Towers of Yamato`."""
    return f"the {SIDES[side]} side of {named(game, state.seats[seat].stronghold)}"
