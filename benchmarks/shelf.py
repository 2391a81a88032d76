"""A shelf of 500 saved lists beside one of 50: the Saved tab at first and again, and restoring a backup."""

from collections.abc import Callable
from dataclasses import replace
from time import process_time

from rulebinder.browser.book import Book
from rulebinder.browser.host import Host
from rulebinder.load import load_project
from rulebinder.render.templates import environment_for
from rulebinder.resources import REFERENCE
from rules_py.calculator import Upload
from rules_py.lists import edits, shelf
from rules_py.lists.editions import recorded
from rules_py.lists.engine import check
from rules_py.records import to_json

SIZES = (50, 500)
ROUNDS = 5


def timed(work: Callable[[], object]) -> float:
    start = process_time()
    work()
    return process_time() - start


def times(book: Book, count: int, turn: int) -> tuple[float, ...]:
    """Every list has one name, which is the worst case for telling them apart."""
    game, env = book.game, environment_for(REFERENCE)
    army = edits.new_list(game, "yoroni")
    for _ in range(8):
        node, offer = next((n, o) for n in check(game, army).nodes.values() for o in n.offers if n.choices(o))
        army = edits.add(game, army, node.key, offer.id, node.choices(offer)[0].id)
    armies = (recorded(check(game, replace(army, notes=f"{count} {turn} {each}"))) for each in range(count))
    stored = {
        f"{shelf.PREFIX}{at}": to_json(shelf.Document(format=each.format, army=each))
        for at, each in enumerate(armies)
    }
    host, other = Host(book, "army", env, shelf=stored), Host(book, "army", env, shelf=stored)
    backup = Upload("lists.json", shelf.backup(host.context))
    return (
        timed(lambda: host.act("tab", tab="saved")),
        timed(lambda: host.act("tab", tab="saved")),
        timed(lambda: other.act("restore", backup)),
    )


def main() -> None:
    book = Book(load_project(REFERENCE).game("conquest"), lambda text, entry, inline: text)
    few, many = (
        [min(each) for each in zip(*(times(book, size, turn) for turn in range(ROUNDS)), strict=True)]
        for size in SIZES
    )
    for name, small, large in zip(("first view", "again", "restore"), few, many, strict=True):
        print(f"{name:<11}{large / small:.1f} times ({large * 1000:.0f} ms to {small * 1000:.0f} ms)")
    print("target     12 times")


if __name__ == "__main__":
    main()
