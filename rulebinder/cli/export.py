"""`rulebinder export`: write the reference as one file, for use without a network."""

import argparse
import time
from pathlib import Path

from rulebinder.cli import DONE
from rulebinder.cli.build import job_for
from rulebinder.export import FORMATS, export
from rulebinder.export.job import PAPERS
from rulebinder.load import find_project


def configure(parser: argparse.ArgumentParser) -> None:
    """Add the command's arguments."""
    parser.add_argument("--format", required=True, type=str.lower, choices=FORMATS, help="what to write")
    parser.add_argument("-o", "--output", required=True, type=Path, metavar="FILE", help="where to write")
    parser.add_argument(
        "--game", action="extend", nargs="+", default=[], metavar="ID", help="only these games (default: all)"
    )
    parser.add_argument("--paper", type=str.lower, choices=PAPERS, default="a4", help="for pdf and cards")


def run(args: argparse.Namespace) -> int:
    """Write the export."""
    started = time.monotonic()
    export(job_for(find_project(args.project), args.game, args.paper), args.format, args.output)
    size = args.output.stat().st_size / 1e6
    print(f"Wrote {args.output} ({size:.1f} MB) in {time.monotonic() - started:.1f} s.")
    return DONE
