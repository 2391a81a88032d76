"""A pasted line as a count, a name and a price, and names as different programs spell them."""

import re
from collections.abc import Container, Iterator
from dataclasses import dataclass
from decimal import Decimal
from functools import lru_cache

from rules_py.names import fold

MAX_LINE_LENGTH = 1000
_AMOUNT = r"\d{1,3}(?:[,. ]\d{3}){1,2}(?!\d)|\d{1,9}(?:\.\d{1,2})?"
_POINTS = r"(?:pts?|points?|punkte|puntos|punti)\b\.?"
_PRICE = re.compile(
    rf"[(\[](?:[^()\[\]]{{0,30}}, )?(?P<plus>\+?)(?P<amount>{_AMOUNT})(?: ?/ ?(?P<limit>{_AMOUNT}))? ?"
    rf"(?:{_POINTS}(?:,[^()\[\]]{{0,40}})?)?[)\]]",
    re.IGNORECASE,
)
_BARE_PRICE = re.compile(
    rf"(?<![\w(\[.,])(?P<plus>)(?P<amount>{_AMOUNT})(?: ?/ ?(?P<limit>{_AMOUNT}))? ?{_POINTS}$", re.IGNORECASE
)
_COUNT = re.compile(r"(\d{1,4}) ?(?:[xX×] |[x×](?=[A-Z]))")
_TAG = re.compile(r"[A-Za-z]{2,12}\d{1,3}: ")
_PRICE_WORD = re.compile(rf"\+?\d{{1,9}} ?{_POINTS}", re.IGNORECASE)
_WORD = re.compile(rf"(?i:\d{{1,4}} ?[x×](?= )|[x×] \d{{1,3}}\b|{_PRICE_WORD.pattern})|[(),]|[^\s(),]+")
_COUNT_AFTER = re.compile(r"[x×] ?(\d{1,3})(?: |$)|\( [x×](\d{1,3}) \)", re.IGNORECASE)


@dataclass(frozen=True)
class Line:
    """A line without its bullets and markup."""

    number: int
    text: str
    #: All of it but the price.
    body: str
    #: What stands before the price or a colon, without the count; and what follows.
    name: str
    rest: str
    count: int | None
    price: Decimal | None
    limit: Decimal | None
    #: Whether it has a bullet, or a price that adds to another.
    inner: bool
    #: Such as `Char2`, by which a header names it.
    tag: str


@dataclass(frozen=True)
class Mention:
    """So many of what has this `key`. Words that name nothing have none."""

    key: str
    count: int
    words: str


def _amount(text: str | None) -> Decimal | None:
    return Decimal(re.sub(r"[,. ](?=\d{3})", "", text)) if text else None


def line_of(number: int, text: str) -> Line:
    """A line, taken apart."""
    marked = re.sub(r"\*\*|__|\\(?=\W)", "", text[:MAX_LINE_LENGTH])
    body = re.sub(r"^(?:[^\w(\[\"“'‘]|o )+", "", marked).rstrip("+#=- ")
    tag = _TAG.match(body)
    body = body[tag.end() :] if tag else body
    price = _PRICE.search(body) or _BARE_PRICE.search(body)
    name, colon, rest = body.partition(":")
    if price and (not colon or price.start() < len(name) or not body[price.end() :].strip(": ")):
        name, rest = body[: price.start()], body[price.end() :]
    count = _COUNT.match(name)
    return Line(
        number=number,
        text=text,
        body=_PRICE.sub("", body).strip(),
        name=name[count.end() if count else 0 :].strip(" -–:"),
        rest=_PRICE.sub("", rest).strip(" :"),
        count=int(count[1]) if count else None,
        price=_amount(price["amount"]) if price else None,
        limit=_amount(price["limit"]) if price else None,
        inner=bool(re.match(r"[•◦·▪*.-] ", marked) or (price and price["plus"])),
        tag=tag[0][:-2] if tag else "",
    )


@lru_cache(maxsize=20_000)
def key_of(name: str) -> str:
    """A name without its punctuation and plurals."""
    words = fold(re.sub(r"\bw/", "with ", name.replace("&", " and "))).split()
    return " ".join(
        re.sub(r"(?<=...)(?:(?<!s)[sz]|(?<=[sx])es|(?<=[cs]h)es)$", "", w) for w in words if w != "the"
    )


@lru_cache(maxsize=20_000)
def keys_of(name: str) -> tuple[str, ...]:
    """Its key, then those without its number, its label and what it has in brackets."""
    bare = re.sub(r"^\d+\. |\([^()]*\)|\[[^\[\]]*\]", "", name)
    names = (name, re.sub(r"^\d+\. ", "", name), bare, bare.rpartition(": ")[2])
    return tuple(each for each in dict.fromkeys(map(key_of, names)) if each)


def _is_name(words: list[str], known: Container[str]) -> bool:
    return words[-1] != "," and words.count("(") == words.count(")") and key_of(" ".join(words)) in known


def mentions(text: str, known: Container[str]) -> Iterator[Mention]:
    """What a text names, the longest names first. What is in brackets after `2x` is there twice."""
    words = _WORD.findall(re.sub(r"(?<=[a-z]{3})(?=[A-Z][a-z'’]|\d+x )", " ", _PRICE.sub("", text)))
    around, last, count, at = [1], 1, 1, 0
    unknown: list[str] = []
    #: A number that has counted nothing yet.
    spare = ""
    while at < len(words):
        word, ends = words[at], range(min(at + 14, len(words)), at, -1)
        named = ends if fold(word) else ()
        end = next((each for each in named if _is_name(words[at:each], known)), 0)
        times = re.fullmatch(r"(\d{1,4}) ?[xX×]?", word)
        if spare and (times or word in "(),"):
            yield Mention("", 1, spare)
            spare, count = "", 1
        if unknown and (word in "()," or (times and not word.isdigit())):
            yield Mention("", count, " ".join(unknown))
            unknown, count = [], 1
        # Within unknown words, a known one is part of another name: a `Heavy bolter` is no `Bolter`.
        if end and not unknown:
            name = " ".join(words[at:end])
            if not spare and (after := _COUNT_AFTER.match(" ".join(words[end : end + 3]))):
                count, end = int(after[1] or after[2]), end + (1 if after[1] else 3)
            yield Mention(key_of(name), count * around[-1], name)
            last, count, spare, at = count * around[-1], 1, "", end
            continue
        if word == "(":
            around.append(last)
        elif word == ")":
            del around[max(len(around) - 1, 1) :]
        elif times and not unknown:
            count, spare = int(times[1]), word
        elif unknown or not (key_of(word) in ("", "and", "with") or _PRICE_WORD.fullmatch(word)):
            unknown, spare = [*unknown, word], ""
        at += 1
    if unknown or spare:
        yield Mention("", count, " ".join(unknown) or spare)
