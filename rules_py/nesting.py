"""How deep JSON is nested, found before parsing: in the browser, deep recursion ends the interpreter."""

import re

from rules_py.records import MAX_DEPTH

#: The brackets round the deepest record that may be read: each record lies in a list, and all in a file.
RECORD_BRACKETS = 2 * MAX_DEPTH + 10
_TOKEN = re.compile(r'"(?:[^"\\]|\\.)*+"?|[\[\]{}]')


def nests_past(text: str, most: int) -> bool:
    """Whether more than `most` brackets are open anywhere in the JSON."""
    if text.count("[") + text.count("{") <= most:
        return False
    depth = 0
    for token in _TOKEN.finditer(text):
        depth += (token[0] in "[{") - (token[0] in "]}")
        if depth > most:
            return True
    return False
