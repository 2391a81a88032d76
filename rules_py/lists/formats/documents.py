"""A list and its verdict for people to read, in any game: as plain text and as Markdown."""

import re
from collections.abc import Iterator

from rules_py.game import Game
from rules_py.lists.editions import news
from rules_py.lists.formats.app_lines import tidy
from rules_py.lists.formats.verdict import VERDICTS, faction_name, rule_name, spending, units_in, upgrades_of
from rules_py.lists.report import Report
from rules_py.lists.tree import Node
from rules_py.wording import counted, number

UNTITLED = "Untitled list"
_MARKUP = re.compile(r"[\\`*_\[\]<>&|~#{}$!@]|:(?=//)|(?<=www)\.|^[-+=]|(?<=\d)[.)](?= |$)")


def _escaped(text: str) -> str:
    return _MARKUP.sub(lambda mark: "\\" + mark[0], tidy(text))


def _summary(game: Game, report: Report) -> str:
    parts = (faction_name(game, report), report.army.subfaction, spending(game, report))
    return f"{', '.join(filter(None, parts))}: {VERDICTS[report.legal]}"


def _price(game: Game, node: Node) -> str:
    kinds = game.lists.costs if game.lists else ()
    spent = [kind for kind in kinds if node.line_costs.get(kind.id)] or kinds[:1]
    return ", ".join(f"{number(node.line_costs.get(k.id, 0))} {k.short or k.name}" for k in spent)


def _named(node: Node) -> str:
    count = node.selection.count
    return node.name if count == 1 else f"{count} × {node.name}"


def _upgrade(node: Node) -> str:
    """An option, with the offer that it came from where the unit could have taken it from another."""
    parent, offer = node.parent, node.offer
    if offer and offer.moves:
        return offer.name  # A title, named as the builder's badge names it.
    if not parent or not offer or offer.control != "one":
        return _named(node)
    shared = any(node.option in parent.choices(other) for other in parent.offers if other is not offer)
    return f"{_named(node)} ({offer.name})" if shared else _named(node)


def _rows(game: Game, node: Node, depth: int = 0) -> Iterator[tuple[int, str, str, str]]:
    """The depth, name, size and price, and options of each unit."""
    for unit in units_in(node):
        size = counted(unit.size, game.lists.size_name) + ", " if game.lists and unit.size > 1 else ""
        yield depth, _named(unit), size + _price(game, unit), ", ".join(map(_upgrade, upgrades_of(unit)))
        yield from _rows(game, unit, depth + 1)


def _sections(game: Game, report: Report) -> list[tuple[str, list[str]]]:
    """What follows the units, under headings."""
    sections = [
        ("Options for the whole list", [_upgrade(each) for each in upgrades_of(report.root)]),
        ("Changed since this list was made", list(news(report))),
        ("Problems", [f"{each.message} (Rule: {rule_name(game, each.rule)})" for each in report.problems]),
        ("Not checked", [each.message for each in report.unchecked]),
        ("Price differences", [each.message for each in report.differences]),
    ]
    return [(heading, items) for heading, items in sections if items]


def _footer(game: Game, report: Report) -> list[str]:
    tallies = [
        f"{tally.name}: {', '.join(f'{value} {count}' for value, count in counts.items())}"
        for tally, counts in report.tallies
        if counts
    ]
    return [*tallies, f"{game.name}, data of {report.date}" if report.date else game.name]


def write_plain_text(game: Game, report: Report) -> str:
    """The list with its verdict, indented for a terminal or a message."""
    lines = [tidy(report.army.name) or UNTITLED, tidy(_summary(game, report))]
    for depth, name, facts, options in _rows(game, report.root):
        line = "  " * depth + tidy(f"{name} ({facts}){options and ': '}{options}")
        lines += [line] if depth else ["", line]
    for heading, items in _sections(game, report):
        lines += ["", f"{heading}:", *(f"  - {tidy(item)}" for item in items)]
    return "\n".join([*lines, "", *map(tidy, _footer(game, report))]) + "\n"


def write_markdown(game: Game, report: Report) -> str:
    """The list with its verdict as CommonMark, in which no name can become markup."""
    lines = [f"# {_escaped(report.army.name) or UNTITLED}", "", _escaped(_summary(game, report)), ""]
    for depth, name, facts, options in _rows(game, report.root):
        shown = _escaped(name) if depth else f"**{_escaped(name)}**"
        lines.append(f"{'    ' * depth}- {shown} ({_escaped(facts)}){options and ': '}{_escaped(options)}")
    for heading, items in _sections(game, report):
        lines += ["", f"## {heading}", "", *(f"- {_escaped(item)}" for item in items)]
    for line in _footer(game, report):
        lines += ["", _escaped(line)]
    return "\n".join(lines) + "\n"
