"""The command line. Each command is a module with `configure(parser)` and `run(args)`."""

import argparse
import errno
import io
import os
import sys
from collections.abc import Sequence
from importlib import import_module
from importlib.metadata import version
from pathlib import Path

from rulebinder.bundled_extensions import bundled_extensions
from rules_py.errors import Illegal, RuleError
from rules_py.extension import Command
from rules_py.wording import capital

DONE, ILLEGAL, UNREADABLE, INTERRUPTED = 0, 1, 2, 130
_FULL = (errno.ENOSPC, errno.EFBIG, errno.EDQUOT)

_OWN = {
    "new": "start a project with a sample game",
    "build": "build the site",
    "serve": "serve the site, and rebuild it on every change",
    "check": "validate the content without building",
    "generate": "write the site as plain files, for Zensical to build",
    "diff": "say what changed between two editions",
    "schema": "write JSON Schemas of the content, for an editor",
    "export": "write the rulebook as a zip, one web page, a book or a printed deck",
}


def _commands(called: str | None, project: Path | None) -> dict[str, Command]:
    """The core's commands, and the extensions' as far as is needed to find the one that is called."""
    found = {name: Command(f"{__name__}.{name}", summary) for name, summary in _OWN.items()}
    if called in (*found, "--version"):
        return found
    for extension in bundled_extensions():
        if called in extension.commands:
            return found | dict(extension.commands)
    # Imported here, since the core's commands that load no project start sooner without them.
    from rulebinder.extension_set import extensions_for
    from rulebinder.load import find_project

    return found | extensions_for(find_project(project)).commands | found


def _parser(words: list[str]) -> argparse.ArgumentParser:
    """Only the module of the command that is called is imported."""
    common = argparse.ArgumentParser(add_help=False, allow_abbrev=False)
    common.add_argument(
        "--project",
        type=Path,
        metavar="DIR",
        help="a book's folder (default: the project you are in, else the bundled reference)",
    )
    called, project = next(iter(words), None), common.parse_known_args(words)[0].project
    parser = argparse.ArgumentParser(prog="rulebinder", description="Build and use a rulebook.")
    parser.add_argument("--version", action="version", version=f"%(prog)s {version('rulebinder')}")
    commands = parser.add_subparsers(dest="command", required=True, metavar="COMMAND")
    for name, each in _commands(called, project).items():
        summary = capital(each.summary) + "."
        command = commands.add_parser(name, help=each.summary, description=summary, parents=[common])
        if name == called:
            module = import_module(each.module)
            command.set_defaults(run=module.run, project=project)
            module.configure(command)
    return parser


def _drop_output() -> None:
    """Python flushes standard output once more at exit."""
    os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())


def main(argv: Sequence[str] | None = None) -> int:
    """Run a command and return its exit status."""
    words = list(sys.argv[1:] if argv is None else argv)
    if isinstance(sys.stdout, io.TextIOWrapper):  # A terminal may lack a letter of a game's names.
        sys.stdout.reconfigure(errors="replace")
    try:
        args = _parser(words).parse_args(words)
        status = int(args.run(args))
        sys.stdout.flush()  # So that a failure is told here, and not as Python ends.
        return status
    except RuleError as error:
        print(error.message, file=sys.stderr)
        return ILLEGAL if isinstance(error, Illegal) else UNREADABLE
    except BrokenPipeError:
        _drop_output()
        return UNREADABLE
    except OSError as error:
        from rulebinder.writing import failed_file  # Only a failure pays for its imports.

        file = failed_file(error) or ("standard output" if error.errno in _FULL else "")
        print(f"{file}: {error.strerror or error}." if file else error, file=sys.stderr)
        if file == "standard output":
            _drop_output()
        return UNREADABLE
    except KeyboardInterrupt:
        return INTERRUPTED
