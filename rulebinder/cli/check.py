"""`rulebinder check`: validate the content without building."""

import argparse
import sys

from rulebinder.cli import DONE, UNREADABLE
from rulebinder.load import find_project, load_project
from rulebinder.project import BadContent
from rules_py.wording import counted, listed


def configure(parser: argparse.ArgumentParser) -> None:
    """The command has no options of its own."""


def run(args: argparse.Namespace) -> int:
    """Print every mistake, or what was checked."""
    root = find_project(args.project)
    try:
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
    print(f"No mistakes in {root}: {listed(sizes)}.")
    return DONE
