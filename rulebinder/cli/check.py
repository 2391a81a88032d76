"""`rulebinder check`: validate the content without building."""

import argparse
import sys

from rulebinder.cli import DONE, UNREADABLE
from rulebinder.load import find_project, load_project
from rulebinder.load.files import is_large
from rulebinder.progress import progress_shown
from rulebinder.project import BadContent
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
    root = find_project(args.project)
    try:
        with progress_shown(in_log=is_large(root)):
            project = load_project(root)
    except BadContent as bad:
        print(f"{bad.message}\n{counted(len(bad.mistakes), 'mistake')} in {root}.", file=sys.stderr)
        return UNREADABLE
    entries = sum(len(game.entries) for game in project.games)
    sizes = [
        counted(len(project.games), "game"),
        counted(entries, "entry", "entries"),
        counted(len(project.pages), "page"),
    ]
    warnings = term_warnings(project, shown_is_used=not args.unused)
    for warning in warnings:
        print(f"{warning.place}: warning: {warning.message}", file=sys.stderr)
    warned = f" {counted(len(warnings), 'warning')}." if warnings else ""
    print(f"No mistakes in {root}: {listed(sizes)}.{warned}")
    return UNREADABLE if warnings and args.strict else DONE
