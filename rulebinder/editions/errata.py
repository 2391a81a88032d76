"""An errata page: a Markdown file with the block `:: errata`, and a stored report beside it."""

import json
import re
from dataclasses import asdict, replace
from pathlib import Path

from rulebinder.decoding import decode
from rulebinder.editions.renames import successors
from rulebinder.editions.report import REPORT_FORMAT, Change, Report
from rulebinder.project import Page, Project
from rulebinder.writing import write_text
from rules_py.errors import Unreadable
from rules_py.records import from_plain

_BLOCK = re.compile(r"^::\s*errata\s*$", re.MULTILINE)
_PAGE = "---\ntitle: Errata\nsummary: What changed since the last edition.\norder: 9000\n---\n\n:: errata\n"


def is_errata(body: str) -> bool:
    """Whether a page draws a report."""
    return bool(_BLOCK.search(body))


def as_json(report: Report) -> str:
    """A report with every field written out, for other tools."""
    return json.dumps(asdict(report), ensure_ascii=False, indent=1) + "\n"


def read_report(file: Path) -> Report:
    """A stored report."""
    advice = "“rulebinder diff OLD NEW --page FILE” writes it."
    try:
        plain = json.loads(decode(file.read_bytes()))
        if isinstance(plain, dict) and plain.get("format", REPORT_FORMAT) != REPORT_FORMAT:
            raise Unreadable(f"This release reads only format {REPORT_FORMAT}.")
        return from_plain(Report, plain)
    except OSError as error:
        raise Unreadable(f"{file.name} cannot be read: {error.strerror}. {advice}") from None
    except Unreadable as error:
        raise Unreadable(f"{file.name} is not a report of changes. {error.message}") from None
    except (ValueError, RecursionError):
        raise Unreadable(f"{file.name} is not a report of changes, since it is not JSON.") from None


def write_errata(report: Report, page: Path) -> Path:
    """Store a report, and write its page unless that exists. Gives the report's file."""
    if page.suffix != ".md":
        raise Unreadable(f"{page}: a page's name ends in “.md”, as in content/errata.md.")
    data = page.with_suffix(".json")
    if page.exists() and not is_errata(decode(page.read_bytes())):
        raise Unreadable(f"{page} has no line “:: errata”, so it is left alone. Name another file.")
    if data.exists():
        read_report(data)  # Any other file of that name is the user's.
    write_text(data, as_json(report))
    if not page.exists():
        write_text(page, _PAGE)
    return data


def report_file(project: Project, page: Page) -> Path:
    """Where an errata page's report is stored."""
    return (project.root / page.place.file).with_suffix(".json")


def errata_of(project: Project, page: Page) -> list[tuple[Change, bool]]:
    """The changes that a page shows, each under its present id, and whether it can still be linked."""
    report = read_report(report_file(project, page))
    heirs = {game.id: successors(game) for game in project.games}
    paths = {each.path for each in project.pages}
    found = []
    for change in report.changes:
        if page.game not in ("", change.game):
            continue
        heir = heirs.get(change.game, {}).get(change.id) if change.subject == "entry" else None
        lives = heir is not None or (change.subject == "page" and change.id in paths)
        found.append((replace(change, id=heir.id) if heir else change, lives and change.status != "removed"))
    return found
