"""`rulebinder check`: find what a build would refuse, and write nothing."""

import argparse
import sys
from dataclasses import replace

from rulebinder.cli import DONE, UNREADABLE
from rulebinder.data_warnings import data_warnings
from rulebinder.editions.errata import is_errata, report_file
from rulebinder.garbage import collector_slowed
from rulebinder.generate import Generated, generate
from rulebinder.load import find_project
from rulebinder.load.files import is_large
from rulebinder.load.shape import is_second_index
from rulebinder.mkdocs_host.builder import load_with_hooks, read_config
from rulebinder.progress import progress_shown
from rulebinder.project import BadContent, Mistake, Place, Project
from rulebinder.settings import settings_file
from rulebinder.term_warnings import term_warnings
from rules_py.wording import counted, listed


def configure(parser: argparse.ArgumentParser) -> None:
    """Add the command's arguments."""
    parser.add_argument("--strict", action="store_true", help="exit with 2 if there is a warning")
    parser.add_argument(
        "--unused", action="store_true", help="also warn of terms that a page shows and nothing refers to"
    )


def run(args: argparse.Namespace) -> int:
    """Print every mistake, or else the warnings and what was checked."""
    root = find_project(args.project, any_book=True)
    try:
        with progress_shown(in_log=is_large(root)), collector_slowed():
            project = load_with_hooks(root)
            settings = settings_file(root)
            config, doubts = read_config(root) if settings.is_file() else (None, [])
            site = _trial_build(project, config.site_name if config else project.name)
    except BadContent as bad:
        print(f"{bad.message}\n{counted(len(bad.mistakes), 'mistake')} in {root}.", file=sys.stderr)
        return UNREADABLE
    entries = sum(len(game.entries) for game in project.games)
    sizes = [
        counted(len(project.games), "game"),
        counted(entries, "entry", "entries"),
        counted(len(project.pages), "page"),
    ]
    terms = term_warnings(project, shown_is_used=not args.unused)
    warnings = [*project.warnings, *(replace(each, level="warning") for each in terms)]
    warnings += data_warnings(project)
    warnings += [Mistake(Place(settings.name, 1), line, "warning") for line in doubts]
    for warning in warnings:
        print(warning, file=sys.stderr)
    for address in project.left_out:
        print(f"{project.place(address).file}: not published, {_why_left_out(project, address)}.")
    drawn = {report_file(project, page) for page in project.pages if is_errata(page.body)}
    for address, file in project.files.items():
        if address not in site.files and file not in drawn:
            print(f"{project.place(address).file}: not published, since nothing refers to it.")
    warned = f" {counted(len(warnings), 'warning')}." if warnings else ""
    print(f"No mistakes in {root}: {listed(sizes)}.{warned}")
    return UNREADABLE if warnings and args.strict else DONE


def _trial_build(project: Project, name: str) -> Generated:
    """Draw the site without theming or writing it, which meets the mistakes that a build would."""
    site = generate(project, name, trial=True)
    if site.flaws:
        raise BadContent(site.flaws)
    return site


def _why_left_out(project: Project, address: str) -> str:
    if project.settings.leaves_out(address):
        return "as exclude_docs or draft_docs says"
    if project.settings.values and is_second_index(address, {page.source for page in project.pages}):
        return "since index.md is its folder's index"
    return "as its front matter says"
