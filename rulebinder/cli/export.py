"""`rulebinder export`: write the rulebook as one file, for use without a network."""

import argparse
import time
from collections.abc import Collection
from pathlib import Path

from rulebinder.cli import DONE
from rulebinder.data_warnings import data_warnings
from rulebinder.export import export, formats
from rulebinder.export.job import PAPERS, Job, only_games
from rulebinder.load import find_project
from rulebinder.mkdocs_host.builder import load_with_hooks, name_and_address
from rulebinder.progress import tell


def configure(parser: argparse.ArgumentParser) -> None:
    """Add the command's arguments."""
    forms = formats(find_project(parser.get_default("project")))
    parser.add_argument("--format", required=True, type=str.lower, choices=forms, help="what to write")
    parser.add_argument("-o", "--output", required=True, type=Path, metavar="FILE", help="where to write")
    parser.add_argument(
        "--game", action="extend", nargs="+", default=[], metavar="ID", help="only these games (default: all)"
    )
    parser.add_argument("--paper", type=str.lower, choices=PAPERS, default="a4", help="for pdf and cards")


def run(args: argparse.Namespace) -> int:
    """Write the export."""
    started = time.monotonic()
    export(
        job_for(find_project(args.project, any_book=True), args.game, args.paper), args.format, args.output
    )
    size = args.output.stat().st_size / 1e6
    print(f"Wrote {args.output} ({size:.1f} MB) in {time.monotonic() - started:.1f} s.")
    return DONE


def job_for(root: Path, games: Collection[str] = (), paper: str = "a4", site_url: str = "") -> Job:
    """An export of the project in a folder, which shows its progress on standard error."""
    project = load_with_hooks(root, flawed=True)
    for warning in (*project.warnings, *data_warnings(project, imported=False)):
        tell(str(warning))
    return Job(only_games(project, games), root, *name_and_address(root, site_url), paper, tell)
