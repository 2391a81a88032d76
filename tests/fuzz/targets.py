"""Each reader with what must hold for any bytes: it gives a result or a `RuleError`, and round trips hold."""

import json
import re
import shutil
from collections.abc import Callable, Iterable
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory
from xml.etree.ElementTree import fromstring

from markdown_it.utils import read_fixture_file

from rulebinder.cli.new import STARTERS
from rulebinder.decoding import decode
from rulebinder.export.book.markup import read as read_html
from rulebinder.export.book.markup import written
from rulebinder.extensions.battlescribe.project_files import project_files
from rulebinder.extensions.battlescribe.report import Report
from rulebinder.extensions.battlescribe.source import read_source
from rulebinder.extensions.battlescribe.translate import translate
from rulebinder.html_tree import attribute, fragment
from rulebinder.link.renderer import page_html
from rulebinder.link.resolve import resolve
from rulebinder.link.scope import Scope
from rulebinder.link.syntax import to_html
from rulebinder.load import load_project
from rules_py import links
from rules_py.calculator import Action
from rules_py.cards.reading import cards_in, read_cards, read_pieces
from rules_py.constructed.card_names import known_cards
from rules_py.constructed.formats import read_deck
from rules_py.constructed.legality import check_deck
from rules_py.errors import RuleError
from rules_py.lists.engine import check
from rules_py.lists.formats import exports, lists_in, read_list
from rules_py.lists.formats.json_list import read_shared
from rules_py.lists.linking.writer import shared_form
from tests import games
from tests.attacks.fuzzing import ATTACK_SEEDS, attack_text
from tests.battlescribe import test_pasted_lists
from tests.battlescribe.xml_pieces import as_json, write
from tests.bundled import mistakes_of
from tests.fuzz.mutations import swap_values, swap_words
from tests.stored.held import STORED
from tests.stored.pages import Screen, visit
from tests.yoroni.armies import army

NIGHT_MARKET = STARTERS / "deckbuilding/content/night-market"
SEEDS = Path(__file__).parent / "seeds"


@dataclass(frozen=True)
class Target:
    read: Callable[[bytes], None]
    seeds: Callable[[], Iterable[bytes]]
    mutate: Callable[[bytes, int], bytes] = swap_words


def files(folder, pattern="*"):
    return lambda: [file.read_bytes() for file in sorted((SEEDS / folder).glob(pattern))]


def army_list(game, data):
    """A list that is read can be checked and exported, and its exports come back."""
    try:
        army = read_list(game, data)
    except RuleError:
        return
    report = check(game, army)
    written = {each.id: each.write(game, report).encode() for each in exports(game)}
    again = check(game, read_list(game, written["json"]))
    assert _substance(again) == _substance(report)
    if "ros" in written and data.lstrip().startswith(b"<"):
        assert check(game, read_list(game, written["ros"])).total == report.total
    elif "ros" not in written and data.startswith(b"==="):
        assert check(game, read_list(game, written["text"])).total == report.total


def _substance(report):
    taken = [(each.key, each.choice, each.own, each.count, each.notes) for each in report.army.walk()]
    return report.army.name, taken, report.total, report.legal


def conquest_list(data):
    army_list(games.game("conquest"), data)


def roster(data):
    army_list(games.kite_wars(), data)


def json_list(data):
    (roster if b'"kite-wars"' in data else conquest_list)(data)


def pasted_text(data):
    """Each list of a paste is read or refused, and one that is read comes back from our own texts."""
    game = test_pasted_lists.GAME
    with suppress(RuleError):
        for _, text in lists_in(game, data.decode(errors="replace"))[:3]:
            report = check(game, read_list(game, text))
            assert not (report.legal and report.army.unread)
            assert check(game, read_list(game, exports(game)[0].write(game, report))).total == report.total


def _own_texts():
    game = test_pasted_lists.GAME
    report = check(game, read_list(game, test_pasted_lists.APP.replace("Horn", "Hoorn")))
    return [each.write(game, report).encode() for each in exports(game)[:3]]


def deck(data):
    """The cards that are read, written one to a line, are read again."""
    try:
        first = read_deck(data)
    except RuleError:
        return
    check_deck(games.game("conquest-magic"), first)
    assert all(line.count > 0 and line.name.strip() for line in first.lines)
    assert read_deck(decode(data).encode("utf-16")) == first


def cards(data):
    """The cards that are understood come back from their names."""
    pack = games.game("age-of-heroes").deck
    try:
        pieces = read_pieces(pack, data.decode(errors="replace"))
    except RuleError:
        return
    assert all(bool(each.card) != bool(each.problem) for each in pieces)
    assert read_cards(pack, ", ".join(card.name for card in cards_in(pieces))) == cards_in(pieces)


def rule_text(data):
    """References, figures, links and blocks give HTML, or mistakes on lines that exist."""
    text, every = data.decode(errors="replace").replace("\r", "\n"), games.reference().games
    game = (*every, None)[len(data) % (len(every) + 1)]
    resolved = resolve(text, Scope(game, every, page="conquest/page.html"))
    assert all(0 <= line <= text.count("\n") and message for line, message in resolved.mistakes)
    for block in (token for token in resolved.tokens if token.type == "block"):
        with suppress(RuleError):
            assert all(mistakes_of(block.content, game))
    to_html([token for token in resolved.tokens if token.type != "block"])


def markup(data):
    """A page gives HTML that runs nothing and fits a book, and warnings on lines that exist."""
    text = data.decode(errors="replace").replace("\r", "\n")
    resolved = resolve(text, Scope(None, (), page="page.html"))
    assert all(0 <= line <= text.count("\n") and message for line, message in resolved.warnings)
    resolved.tokens[:] = [token for token in resolved.tokens if token.type != "block"]
    html = page_html(resolved, None)
    for element in fragment(html).css("*"):
        assert element.tag not in ("script", "style", "iframe", "object", "form", "rb-drawn")
        assert not any(name.startswith("on") for name in element.attributes)
        assert not attribute(element, "href").strip().lower().startswith("javascript:")
    fromstring(f"<body>{written(read_html(html))}</body>")


def _markup_seeds():
    return [
        text.encode()
        for _, _, text, _ in read_fixture_file(Path(__file__).parents[1] / "markup/fixtures.txt")
    ]


def spreadsheet(data):
    with TemporaryDirectory() as root, suppress(RuleError):
        folder = Path(root, "content", "skirmish")
        folder.mkdir(parents=True)
        shutil.copy(SEEDS / "spreadsheet" / "game.yaml", folder)
        (folder / "units.csv").write_bytes(data)
        load_project(Path(root))


def card_table(data):
    """Every card that loads comes back from its line in a deck."""
    with TemporaryDirectory() as root, suppress(RuleError):
        folder = Path(root, "content", "market")
        folder.mkdir(parents=True)
        for name in ("game.yaml", "deck-rules.yaml", "rules.yaml"):
            shutil.copy(NIGHT_MARKET / name, folder)
        (folder / "cards.csv").write_bytes(data)
        game = load_project(Path(root)).games[0]
        for card in game.card_pool:
            assert [e.name for e in read_deck(f"1 {card.name}", known_cards(game)).lines] == [card.name]


def battlescribe(data, name="changed.cat"):
    """The input takes the place of Kite Wars' file of the same id, or joins them. What imports, loads."""
    with TemporaryDirectory() as root:
        for file in games.KITE_WARS.iterdir():
            if not re.search(rf'\bid"?[=:] ?"{file.stem}"'.encode(), data[:400]):
                shutil.copy(file, root)
        Path(root, name).write_bytes(data)
        try:
            source = read_source(root)
            made = dict(project_files(Report(source, translate(source))))
        except RuleError:
            return
        load_project(write(Path(root, "project"), made))


def codec(data):
    """Whatever is read from a link or from local storage is written and read back the same."""
    for read, keep in ((links.from_link, links.to_link), (links.from_saved, links.to_saved)):
        try:
            first = read(data.decode(errors="replace"))
        except RuleError:
            continue
        assert repr(read(keep(*first))) == repr(first)


def state(data):
    """`[name, link, saved, shelf]` of a stored state. What opens can be stored again, and played on."""
    match _json_or_none(data):
        case [str(name), shared, saved, dict(shelf)] if name in STORED:
            stored, documents = STORED[name], {key: json.dumps(each) for key, each in shelf.items()}
        case _:
            return
    page = (games.game(stored.game), stored.calculator, stored.settings)
    host = visit(*page, documents)
    answer = host.open(links.to_saved(1, saved))
    if shared is not None:
        answer = host.open_link(links.to_link(1, shared))
    assert not visit(*page, host.context.shelf).open(host.saved).problem
    assert host.link
    buttons = Screen(answer.html).buttons
    for action, values in Random(data).sample(buttons, min(2, len(buttons))):
        host.step(Action(action, values))
        assert host.saved and host.link


def short_link(data):
    """What a list's link holds opens or is refused, and what opens can be shared again."""
    game = games.reference().game("conquest")
    if isinstance(shared := _json_or_none(data), list):
        with suppress(RuleError):
            assert shared_form(check(game, read_shared(game, shared)))


def _short_links():
    game = games.reference().game("conquest")
    return [json.dumps(shared_form(check(game, army()))).encode()]


def _json_or_none(data):
    with suppress(ValueError, RecursionError):
        return json.loads(data)


def _states():
    for name, each in STORED.items():
        shelf = {key: json.loads(text) for key, text in each.shelf.items()}
        yield json.dumps([name, links.from_link(each.link)[1], {}, {}]).encode()
        yield json.dumps([name, None, links.from_saved(each.saved)[1], shelf]).encode()


TARGETS = {
    "attack": Target(attack_text, lambda: [each.encode() for each in ATTACK_SEEDS]),
    "link": Target(
        codec, lambda: [text.encode() for each in STORED.values() for text in (each.link, each.saved)]
    ),
    "short-link": Target(short_link, _short_links),
    "state": Target(state, _states, swap_values),
    "list-text": Target(conquest_list, files("list-text")),
    "pasted-text": Target(
        pasted_text, lambda: [each.encode() for each in test_pasted_lists.LAYOUTS.values()]
    ),
    "own-text": Target(pasted_text, _own_texts),
    "list-json": Target(json_list, files("list-json"), swap_values),
    "roster": Target(roster, files("roster")),
    "roster-json": Target(roster, files("roster-json"), swap_values),
    "deck": Target(deck, files("deck")),
    "cards": Target(cards, files("cards")),
    "rule-text": Target(rule_text, files("rule-text")),
    "markup": Target(markup, _markup_seeds),
    "spreadsheet": Target(spreadsheet, files("spreadsheet", "*.csv")),
    "card-table": Target(card_table, lambda: [(NIGHT_MARKET / "cards.csv").read_bytes()[:400]]),
    "battlescribe": Target(battlescribe, files(games.KITE_WARS)),
    "battlescribe-json": Target(
        lambda data: battlescribe(data, "changed.json"),
        lambda: [as_json(each).encode() for each in files(games.KITE_WARS)()],
        swap_values,
    ),
}
