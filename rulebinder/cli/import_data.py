"""`rulebinder import battlescribe`: make a project from BattleScribe's data."""

import argparse
from pathlib import Path

from rulebinder.battlescribe.project_files import project_files
from rulebinder.battlescribe.source import read_source
from rulebinder.battlescribe.translate import translate
from rulebinder.cli import DONE


def configure(parser: argparse.ArgumentParser) -> None:
    """Add the command's arguments."""
    parser.add_argument("format", choices=["battlescribe"], help="the format of the data")
    parser.add_argument("source", type=Path, metavar="SOURCE", help="a folder or a zip")
    parser.add_argument("-o", "--output", type=Path, metavar="DIR", required=True, help="the project to make")


def run(args: argparse.Namespace) -> int:
    """Import the data."""
    for path, text in project_files(translate(read_source(args.source))).items():
        (args.output / path).parent.mkdir(parents=True, exist_ok=True)
        (args.output / path).write_bytes(text.encode())
    return DONE
