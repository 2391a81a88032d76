"""`rulebinder schema`: write the JSON Schemas that give completion in an editor."""

import argparse
import json
from pathlib import Path

from rulebinder.cli import DONE
from rulebinder.schema import schemas


def configure(parser: argparse.ArgumentParser) -> None:
    """Add the command's arguments."""
    parser.add_argument(
        "-o", "--output", type=Path, metavar="DIR", help="the folder to write to (default: schemas)"
    )


def run(args: argparse.Namespace) -> int:
    """Write each schema, and say where. They depend on the release alone, so no content is read."""
    folder = args.output or (args.project or Path()) / "schemas"
    folder.mkdir(parents=args.output is not None, exist_ok=True)
    for name, schema in schemas().items():
        (folder / name).write_text(json.dumps(schema, indent=2) + "\n", encoding="utf-8")
        print(f"Wrote {folder / name}.")
    return DONE
