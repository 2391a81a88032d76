"""A heading's anchor, and the others under which links made for another generator find it."""

import re
import unicodedata
from collections.abc import Callable, Iterable, Iterator

from markdown_it.token import Token

from rules_py.names import bare_slug, slug


def _mkdocs(words: str) -> str:
    ascii_only = unicodedata.normalize("NFKD", words).encode("ascii", "ignore").decode()
    return re.sub(r"[-\s]+", "-", re.sub(r"[^\w\s-]", "", ascii_only).strip().lower())


def _github(words: str) -> str:
    return re.sub(r"[^\w -]", "", words.strip().lower()).replace(" ", "-")


def _vitepress(words: str) -> str:
    plain = re.sub("[\u0300-\u036f]", "", unicodedata.normalize("NFKD", words))
    joined = re.sub(r"""[\s~`!@#$%^&*()\-_+=[\]{}|\\;:"'“”‘’<>,.?/]+""", "-", plain).strip("-")
    return re.sub(r"^(?=\d)", "_", joined).lower()


def _numbered(stems: Iterable[str], taken: set[str], again: Callable[[str, int], str]) -> Iterator[str]:
    taken, counts = {"", *taken}, dict[str, int]()
    for stem in stems:
        anchor = stem
        while anchor in taken:
            counts[stem] = counts.get(stem, 0) + 1
            anchor = again(stem, counts[stem])
        taken.add(anchor)
        yield anchor


def _words(heading: Token) -> str:
    children = heading.children or ()
    kept = (
        each for each in children if "is_badge" not in each.meta and each.content != each.meta.get("html")
    )
    return "".join(each.content for each in kept).strip()


def written_anchors(tokens: list[Token]) -> set[str]:
    """The ids that a text gives its elements."""
    return {
        str(each.attrs["id"])
        for token in tokens
        for each in (token, *(token.children or ()))
        if "id" in each.attrs
    }


def heading_anchors(tokens: list[Token], taken: set[str], sign: str = "") -> Iterator[tuple[Token, str]]:
    """Each heading with its anchor, then again with each of its others. None is among those taken.

    The second heading of a name is `name-2`, or with a `sign`, `name-1` or `name_1`.
    """
    places = [at for at, token in enumerate(tokens) if token.type == "heading_open"]
    if not places:
        return
    yield from ((tokens[at], str(tokens[at].attrs["id"])) for at in places if "id" in tokens[at].attrs)
    places = [at for at in places if "id" not in tokens[at].attrs]
    words = [_words(tokens[at + 1]) for at in places]
    written = written_anchors(tokens)
    used = taken | written

    def ours(make: Callable[[str], str]) -> list[str]:
        stems = [make(each) or "section" for each in words]
        if not sign:
            return list(_numbered(stems, used, lambda stem, count: f"{stem}-{count + 1}"))
        # A heading that gives way to an entry does not move the numbers of those after it.
        theirs = _numbered(stems, written, lambda stem, count: f"{stem}{sign}{count}")
        return list(_numbered(theirs, used, lambda stem, count: f"{stem}-heading-{count}"))

    own, bare = ours(slug), ours(bare_slug)
    # Where two headings differ by a mark alone, a link without marks keeps the heading that it has had.
    owners = {anchor: at for at, anchor in enumerate(bare)}
    own = [anchor if owners.get(anchor, at) == at else bare[at] for at, anchor in enumerate(own)]
    for anchors in (
        own,
        bare,
        _numbered(map(_mkdocs, words), set(), lambda stem, count: f"{stem}_{count}"),
        _numbered(map(_github, words), set(), lambda stem, count: f"{stem}-{count}"),
        _numbered(map(_vitepress, words), set(), lambda stem, count: f"{stem}-{count}"),
    ):
        for at, anchor in zip(places, list(anchors), strict=True):
            if anchor not in used:
                used.add(anchor)
                yield tokens[at], anchor


def set_anchors(tokens: list[Token], taken: set[str], sign: str = "") -> None:
    """Give each heading its anchors. The others are empty elements at its start."""
    insides = {id(token): tokens[at + 1] for at, token in enumerate(tokens) if token.type == "heading_open"}
    for heading, anchor in list(heading_anchors(tokens, taken, sign)):
        if heading.attrs.setdefault("id", anchor) != anchor:
            inside = insides[id(heading)]
            other = [Token("span_open", "span", 1, attrs={"id": anchor}), Token("span_close", "span", -1)]
            inside.children = [*other, *(inside.children or ())]
