"""Wording as a reader sees it, compared word by word."""

from difflib import SequenceMatcher

from rulebinder.editions.report import Run
from rulebinder.link.resolve import Resolved

#: How many unchanged words stand on each side of a change.
CONTEXT = 8


def plain_words(text: Resolved) -> str:
    """A text with its figures filled in, and without its markup, blocks and line breaks."""
    parts = [
        "".join(" " if child.type == "hardbreak" else child.content for child in token.children or ())
        if token.type == "inline"
        else token.content
        for token in text.tokens
        if token.type != "block"
    ]
    return " ".join(" ".join(parts).split())


def runs(old: list[str], new: list[str], joint: str = " ") -> tuple[Run, ...]:
    """The steps from some words to others."""
    found = []
    for step, start, stop, first, last in SequenceMatcher(None, old, new, autojunk=False).get_opcodes():
        if step == "equal":
            before = old[start : start + CONTEXT] if start or first else []
            after = old[start:stop][-CONTEXT:] if (stop, last) != (len(old), len(new)) else []
            is_long = stop - start > 2 * CONTEXT + 1
            found.append(Run("same", joint.join([*before, "…", *after] if is_long else old[start:stop])))
            continue
        if stop > start:
            found.append(Run("del", joint.join(old[start:stop])))
        if last > first:
            found.append(Run("ins", joint.join(new[first:last])))
    return tuple(found)
