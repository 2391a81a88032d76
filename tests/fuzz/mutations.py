"""Changes that keep a file's syntax, so that the fuzzer gets past the JSON or XML parser."""

import json
import re
from random import Random

NUMBERS = (0, 1, 2, -1, 7, 99, 9999, 10**6, 10**9, 10**17, -(10**17))
WORDS = (
    *map(str, NUMBERS),
    *("", " ", "\n", "0.5", "1e17", "1e-17", "1e999999999", "NaN", "Infinity", "9" * 5000, "²", "٣", "½"),
    *(
        "İ",
        "ß",
        "ǆ",
        "剣",
        "🔥",
        "\u2028",
        "\x85",
        "\x0c",
        "\ufeff",
        "\u202e",
        "{0}",
        "{{ x }}",
        "%s",
        "true",
    ),
)


def swap_words(data, seed):
    """Put another of the text's words, values or lines, or an awkward word, in the place of one."""
    random, text = Random(seed), data.decode(errors="replace")
    pattern = random.choice((r"\w+", r"\d+", r'(?<==")[^"]*', r".*\n"))
    if not (found := list(re.finditer(pattern, text))):
        return data
    old, other = random.choice(found), random.choice(found)[0]
    new = random.choice((other, other, old[0] * random.choice((2, 150)), random.choice(WORDS)))
    return (text[: old.start()] + new + text[old.end() :]).encode()


def swap_values(data, seed):
    """Change, drop or repeat one value of a JSON document."""
    random = Random(seed)
    try:
        whole = json.loads(data)
        slots = list(_slots(whole))
    except (ValueError, RecursionError):
        return data
    if not slots:
        return data
    holder, key = random.choice(slots)
    kind, way = type(holder[key]), random.random()
    if way < 0.15:
        del holder[key]
    elif way < 0.25 and isinstance(holder, list):
        holder[key:key] = [holder[key]] * random.choice((1, 1, 40))
    elif way < 0.6:
        alike = [each[at] for each, at in slots if type(each[at]) is kind]
        holder[key] = json.loads(json.dumps(random.choice(alike)))
    else:
        holder[key] = random.choice({int: NUMBERS, str: (*WORDS, "\ud83d")}.get(kind, ([], {}, None, True)))
    return json.dumps(whole, separators=(",", ":")).encode()


def _slots(value):
    keys = value if isinstance(value, dict) else range(len(value)) if isinstance(value, list) else ()
    for key in keys:
        yield value, key
        yield from _slots(value[key])
