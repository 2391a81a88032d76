"""A project's colours, for what a style sheet cannot reach: the icon, the web app's frame and the PDF."""

import re

_COMMENT = re.compile(r"/\*.*?\*/", re.DOTALL)
_ROOT_RULE = re.compile(r"(?:\A|(?<=[};]))\s*:root\s*\{([^{}]*)\}")
_COLOUR = re.compile(
    r"--rb-([a-z-]+)\s*:\s*(#[0-9a-fA-F]{3,8}|[a-zA-Z]+|(?:rgb|hsl)a?\([\w\s.,%/]+\))\s*(?:;|\Z)"
)


def light_colours(sheet: bytes) -> dict[str, str]:
    """The plain colours that a sheet's `:root` rules set, by their names after `--rb-`. The last one wins."""
    text = _COMMENT.sub("", sheet.decode("utf-8-sig", errors="replace"))
    return {name: colour for rule in _ROOT_RULE.findall(text) for name, colour in _COLOUR.findall(rule)}
