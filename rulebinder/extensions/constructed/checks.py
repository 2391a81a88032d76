"""What can be wrong with deck rules, cards and sample decks.

What only a change of the card table has made wrong is a warning, so that a designer can start on new cards.
"""

from collections.abc import Iterator

from rulebinder.load.games import load_game
from rulebinder.project import Mistake, Project
from rules_py.constructed.card_names import known_cards
from rules_py.constructed.formats import read_deck
from rules_py.constructed.legality import Verdict, check_deck, on_lines
from rules_py.constructed.model import DeckGame, DeckRules, PoolCard, SampleDeck, column_id
from rules_py.constructed.queries import has, missing_columns, parts_of, tests_of
from rules_py.entries import Fault
from rules_py.errors import RuleError
from rules_py.limits import PLACEHOLDER, Limit, Query, figure
from rules_py.names import did_you_mean

#: The fields of a query that speak of forces, joined units or order.
_NOT_FOR_DECKS = ("reach", "through", "subforces", "before")
_SCOPES = ("self", "itself", "parent", "list")


def rule_faults(rules: DeckRules, game: DeckGame) -> Iterator[Fault]:
    """Missing figures, and limits that no deck could be asked."""
    yield from rules.faults(game)
    if rules.complete and not (game.card_pool or game.card_names):
        yield Fault("“complete” needs a card table or “card_names”.", ("complete",))
    for name in ("limits", "card_limits"):
        for at, limit in enumerate(getattr(rules, name)):
            yield from (Fault(each, (name, at)) for each in _limit_faults(limit, game))


def _limit_faults(limit: Limit, game: DeckGame) -> Iterator[str]:
    if not limit.bounds:
        yield "A limit needs “at_least”, “at_most”, “more_than” or “less_than”."
    for part in parts_of(limit):
        if isinstance(part, Query):
            for name in (each for each in _NOT_FOR_DECKS if getattr(part, each) != getattr(Query, each)):
                yield f"“{name}” means nothing in a deck. Remove it."
            if part.within not in _SCOPES:
                yield f"In a deck, “within” is self or list, not “{part.within}”."
            if (
                part.every
                and _is_number(game, part.every, limit)
                and not figure(game, part.every, limit.rule)
            ):
                yield "“every” cannot be 0."
        elif not _is_number(game, part, limit):
            hint = did_you_mean(part, game.entries[limit.rule].figures)
            yield f"“{part}” is neither a number nor a figure of “{limit.rule}”.{hint}"


def _is_number(game: DeckGame, name: str, limit: Limit) -> bool:
    try:
        return figure(game, name, limit.rule).is_finite()
    except KeyError:
        return False


def _limits(game: DeckGame) -> tuple[Limit, ...]:
    return (*game.deck_rules.limits, *game.deck_rules.card_limits) if game.deck_rules else ()


def _summed(game: DeckGame) -> set[str]:
    return {column_id(e.sum) for limit in _limits(game) for e in parts_of(limit) if isinstance(e, Query)}


def card_faults(card: PoolCard, game: DeckGame) -> Iterator[Fault]:
    """A cell that a limit adds up, and that is no number."""
    for heading, cell in card.columns.items():
        if column_id(heading) in game.derived(_summed) and card.amount(heading) is None:
            message = f"“{cell[:60]}” is not a number, and a limit adds up the column “{heading}”."
            yield Fault(message, ("columns", heading))


def replayed(sample: SampleDeck, game: DeckGame) -> Verdict:
    """The verdict on a sample deck."""
    return check_deck(game, read_deck(sample.cards, known_cards(game)))


def sample_faults(sample: SampleDeck, game: DeckGame) -> Iterator[Fault]:
    """A sample that cannot be read, or whose verdict is not the one stated."""
    if game.deck_rules is None:
        yield Fault("A sample deck needs “deck_rules”.", ("cards",))
    if game.deck_rules is None or any(rule_faults(game.deck_rules, game)):
        return
    if any(any(each.faults(game)) for each in game.card_lists):
        return
    try:
        deck = read_deck(sample.cards, known_cards(game))
    except RuleError as error:
        yield Fault(error.message, ("cards",))
        return
    for line in deck.unread:
        yield Fault(f"Line {line.number} of these cards cannot be read. {line.reason}", ("cards",))
    if (verdict := check_deck(game, deck)).unknown:
        return
    for problem in (each for each in verdict.problems if each.rule not in sample.breaks):
        yield Fault(f"This deck breaks “{problem.rule}”: {problem.message}", ("cards",))
    for at, rule in enumerate(sample.breaks):
        if all(each.rule != rule for each in verdict.problems):
            yield Fault(f"This deck does not break “{rule}”.", ("breaks", at))


def warnings(project: Project, game: DeckGame) -> Iterator[Mistake]:
    """Rules, lists and samples that name what the card table lacks."""
    if not (strays := list(_strays(game))):
        return
    # A project keeps no lines but its entries', so the files are read again.
    folder = project.docs / ("" if game.at_root else game.id)
    loaded = load_game(folder, project.data[game.id], project.root, [], at_root=game.at_root)
    for path, message in strays:
        yield Mistake(loaded.tree.at(*path).place if loaded else project.place_of(game), message, "warning")


def _strays(game: DeckGame) -> Iterator[tuple[tuple[str | int, ...], str]]:
    if not (rules := game.deck_rules):
        return
    columns, known = game.card_columns, known_cards(game)
    for name in ("curve", "group"):
        if (column := getattr(rules, name)) and column_id(column) not in columns:
            hint = did_you_mean(column, columns)
            yield ("deck_rules", name), f"“{name}” of “deck_rules” names “{column}”, which no card has.{hint}"
    for name in ("limits", "card_limits"):
        for at, limit in enumerate(getattr(rules, name)):
            yield from ((("deck_rules", name, at), each) for each in _stray_tests(game, limit))
    for at, each in enumerate(game.card_lists) if known and game.knows_all_cards else ():
        for name in (name for name in each.names if known and not known.named(name)):
            hint = did_you_mean(name, game.pool_by_name)
            yield ("card_lists", at), f"This list names “{name}”, which is no card of the game.{hint}"
    for at, sample in enumerate(game.sample_decks):
        if unknown := replayed(sample, game).unknown:
            where = f"{on_lines(unknown[0].lines)} of its cards"
            message = f"This deck is not replayed, because of {where}: {unknown[0].message}"
            yield ("sample_decks", at), message


def _stray_tests(game: DeckGame, limit: Limit) -> Iterator[str]:
    if missing := missing_columns(game, limit):
        hint = did_you_mean(missing[0], game.card_columns)
        yield f"No card has the column “{missing[0]}”, so no deck can pass this rule's limit.{hint}"
        return
    ids = ["main", "side", "same", *(card.id for card in game.card_pool)]
    for test in tests_of(limit):
        column, colon, value = test.partition(":")
        if colon and column != "same" and not any(has(card, column, value) for card in game.card_pool):
            hint = did_you_mean(value, [word for card in game.card_pool for word in card.words(column)])
            yield f"This rule's limit asks for “{test}”, which no card has.{hint}"
        elif not colon and test not in ids:
            values = [
                f"{e}:{test}" for e in game.card_columns if any(has(c, e, test) for c in game.card_pool)
            ]
            hint = f" Did you mean “{values[0]}”?" if values else did_you_mean(test, ids)
            yield f"This rule's limit asks for “{test}”, which is no card's id.{hint}"
    for key, _, _ in PLACEHOLDER.findall(limit.message):
        if key not in ("name", "unit", "count", "bound", "by", *game.card_columns):
            yield f"The message of this rule's limit shows “{{{key}}}”, which is no column."
