"""A game as the browser gets it. `rulebinder.browser.game_file` reads it."""

from dataclasses import replace

from rulebinder.browser.book import Book
from rulebinder.browser.game_file import compact, rendered
from rulebinder.browser.on_demand import long_fields
from rulebinder.extension_set import extensions_of, reference, sections_of
from rulebinder.languages import spoken_by
from rules_py.language import current
from rules_py.records import to_plain
from rules_py.texts import texts_in


def game_files(book: Book) -> tuple[bytes, dict[str, bytes]]:
    """Its data file, and by name the files that are fetched when they are needed."""
    game, extensions = book.game, extensions_of(book.game)
    used = extensions.used_by([game])
    packed = next(filter(None, (each.pack(book) for each in used if each.pack)), None)
    texts = ((text, entry) for text, entry, _ in texts_in(game))
    core, later = packed or ({"game": to_plain(game), "texts": rendered(book, texts)}, {})
    model = {
        "classes": [reference(each.game) for each in used if each.game],
        "empty": to_plain(
            {k: v for each in extensions if each not in used for k, v in sections_of(each).items()}
        ),
        "references": game.references,
        "at_root": game.at_root,
    }
    long = {file: getattr(record, name).encode() for file, record, name in long_fields(game)}
    language = to_plain(replace(current(), messages=spoken_by(each.name for each in used)))
    return compact({**core, "model": model, "language": language}), {**later, **long}
