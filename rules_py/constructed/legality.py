"""Whether a deck may be played: which cards it holds, and the verdict on them."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace
from functools import lru_cache

from rules_py.constructed.card_names import KnownCards, known_cards
from rules_py.constructed.decklist import Decklist, card_key
from rules_py.constructed.judging import Card, Problem, Tally, copies_allowed, judge
from rules_py.constructed.model import CardList, DeckGame, rules_of
from rules_py.constructed.queries import missing_columns
from rules_py.wording import listed, say, say_count

_FACES = " // "
_MOST_LINES_NAMED = 6
#: Each search for a near match takes a moment.
_MOST_MATCHED = 30


@dataclass(frozen=True)
class Unknown:
    """A name that no known card has, with the card that was probably meant."""

    name: str
    lines: tuple[int, ...]
    meant: str | None
    message: str


@dataclass(frozen=True)
class Verdict:
    """`legal` is None when the answer hangs on unread lines, unknown names or a skipped limit."""

    legal: bool | None
    main: int
    side: int
    cards: tuple[Card, ...]
    problems: tuple[Problem, ...]
    notes: tuple[str, ...]
    not_checked: tuple[str, ...]
    unknown: tuple[Unknown, ...]
    tallies: tuple[Tally, ...]


@dataclass(frozen=True)
class _Listed:
    name: str
    lists: tuple[CardList, ...]


def check_deck(game: DeckGame, deck: Decklist) -> Verdict:
    """Every rule that a deck breaks, and what the check cannot see."""
    rules, index, known = rules_of(game), _index(game.card_lists), known_cards(game)
    cards = _cards(game, _spelt(deck, known), index)
    complete = game.knows_all_cards
    strange = [
        card for card in cards if known and (complete or not card.lists) and not known.named(card.name)
    ]
    unknown = tuple(
        _unknown(game, card, known if at < _MOST_MATCHED else None) for at, card in enumerate(strange)
    )
    found, tallies = judge(game, cards, {card.name for card in strange})
    problems = [problem for problem, _ in found]
    # An unread line may hold the missing cards, but cannot mend any other problem.
    broken = any(not (short and deck.unread) for _, short in found)
    if complete:
        problems += (Problem(rules.pool or rules.size, e.message, e.name, e.lines) for e in unknown)
    doubtful = deck.unread or unknown or skipped_limits(game)
    legal = False if broken or (complete and unknown) else None if doubtful else True
    notes = (*deck.notes, *_borrowed_faces(game, cards, index))
    if game.card_names and len(unknown) > max(1, len(cards) / 2):
        notes += (
            say("Most names are unknown. Only English names are known, so export the deck in English."),
        )
    main, side = deck.size("main"), deck.size("side")
    return Verdict(legal, main, side, cards, tuple(problems), notes, not_checked(game), unknown, tallies)


def not_checked(game: DeckGame) -> tuple[str, ...]:
    """What a check by name cannot tell, in whole sentences."""
    rules, covered = rules_of(game), {each.rule for each in game.card_lists}
    no_names = say("Whether each name is a real card: there is no list of all cards.")
    return (
        *(() if game.card_names or game.card_pool else (no_names,)),
        *rules.not_checked,
        *(
            say("{rule}: there is no list of these cards.", rule=game.entries[rule].name)
            for rule in rules.by_name
            if rule not in covered
        ),
        *skipped_limits(game),
        *(each.note for each in game.card_lists if each.note),
    )


def skipped_limits(game: DeckGame) -> tuple[str, ...]:
    """A sentence for each column that a limit asks about and no card has."""
    rules = rules_of(game)
    said = (
        say("{rule}: no card has “{column}”.", rule=game.entries[limit.rule].name, column=column)
        for limit in (*rules.limits, *rules.card_limits)
        for column in missing_columns(game, limit)
    )
    return tuple(dict.fromkeys(said))


def on_lines(lines: tuple[int, ...]) -> str:
    """`line 3` or `lines 3 and 40`."""
    more = len(lines) - _MOST_LINES_NAMED
    named = [*lines[:_MOST_LINES_NAMED], *([say("{count} more", count=more)] if more > 0 else [])]
    return say_count(len(lines), "line {lines}", "lines {lines}", lines=listed(named))


def lists_naming(game: DeckGame, name: str) -> tuple[CardList, ...]:
    """The lists that a card is on."""
    known = known_cards(game) if name in game.pool_by_name else None
    found = _index(game.card_lists).get(card_key(name))
    if known and found:  # Two cards of a table may differ only by a sign.
        return tuple(each for each in found.lists if name in map(known.named, each.names))
    return found.lists if found else ()


@lru_cache(maxsize=4)
def _index(lists: tuple[CardList, ...]) -> Mapping[str, _Listed]:
    """The listed cards by whole name and by each face."""
    whole: dict[str, _Listed] = {}
    for each in lists:
        for name in each.names:
            key = card_key(name)
            known = whole.get(key, _Listed(name, ()))
            whole[key] = _Listed(known.name, (*known.lists, each))
    return {face: card for key, card in whole.items() for face in key.split(_FACES)} | whole


def _spelt(deck: Decklist, known: KnownCards | None) -> Decklist:
    """The deck with each known card under its whole name."""
    if known is None:
        return deck
    return replace(deck, lines=tuple(replace(e, name=known.named(e.name) or e.name) for e in deck.lines))


def _unknown(game: DeckGame, card: Card, known: KnownCards | None) -> Unknown:
    message = say("“{name}” is not a known card.", name=card.name)
    if meant := known.near(card.name) if known else None:
        banned = copies_allowed(game, lists_naming(game, meant))[0] == 0
        hint = say("Did you mean {name}, which is banned?") if banned else say("Did you mean {name}?")
        message += " " + hint.format(name=meant)
    return Unknown(card.name, card.lines, meant, message)


def _cards(game: DeckGame, deck: Decklist, index: Mapping[str, _Listed]) -> tuple[Card, ...]:
    """The deck's lines, summed by card."""
    keys = [card_key(line.name) for line in deck.lines]
    whole = {face: key for key in keys if _FACES in key for face in key.split(_FACES)[:1]}
    # A second face counts towards its card, unless it is a listed card in its own right.
    whole = {face: key for key in keys for face in key.split(_FACES)[1:] if face not in index} | whole
    cards: dict[str, Card] = {}
    numbers: dict[str, list[int]] = {}
    for line, typed in zip(deck.lines, keys, strict=True):
        known = index.get(typed) or index.get(typed.split(_FACES)[0])
        key = card_key(known.name) if known else whole.get(typed, typed)
        card = Card(known.name, lists=known.lists) if known else Card(line.name)
        if line.name in game.pool_by_name:
            key, card = f"={line.name}", Card(line.name, lists=lists_naming(game, line.name))
        card = cards.get(key, card)
        main, side = (line.count, 0) if line.section == "main" else (0, line.count)
        name = line.name if typed == key and card_key(card.name) != key else card.name
        cards[key] = Card(name, card.main + main, card.side + side, lists=card.lists)
        numbers.setdefault(key, []).append(line.number)
    return tuple(replace(card, lines=tuple(sorted(set(numbers[key]) - {0}))) for key, card in cards.items())


def _borrowed_faces(game: DeckGame, cards: Iterable[Card], index: Mapping[str, _Listed]) -> Iterable[str]:
    """Some legal cards have a banned spell's name on their second face, so that is a note only."""
    for card in cards:
        for face in () if card.lists else card_key(card.name).split(_FACES)[1:]:
            if (other := index.get(face)) and copies_allowed(game, other.lists)[0] == 0:
                yield say(
                    "{name} is counted as a different card from {other}, which is banned.",
                    name=card.name,
                    other=other.name,
                )
