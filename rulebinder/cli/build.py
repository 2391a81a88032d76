"""`rulebinder build`: write the site to a folder."""

import argparse
import logging
import sys
import time
from collections.abc import Collection
from pathlib import Path

from jinja2 import TemplateError
from mkdocs.commands.build import build
from mkdocs.config import load_config
from mkdocs.config.defaults import MkDocsConfig
from mkdocs.exceptions import MkDocsException

from rulebinder.cli import DONE
from rulebinder.export.job import Job, only_games
from rulebinder.load import find_project, load_project
from rulebinder.render.output import check_output, replacing
from rulebinder.resources import REFERENCE
from rules_py.errors import RuleError, Unreadable
from rules_py.wording import counted


def configure(parser: argparse.ArgumentParser) -> None:
    """Add the command's arguments."""
    parser.add_argument(
        "-o", "--output", type=Path, metavar="DIR", help="where to write (default: the project's site/)"
    )


def run(args: argparse.Namespace) -> int:
    """Build the site."""
    started = time.monotonic()
    root = find_project(args.project)
    folder = args.output or (Path("site") if root.resolve() == REFERENCE else root / "site")
    build_site(root, folder)
    pages = counted(sum(1 for _ in folder.rglob("*.html")), "page")
    print(f"Built {pages} into {folder} in {time.monotonic() - started:.1f} s.")
    return DONE


def job_for(root: Path, games: Collection[str] = (), paper: str = "a4") -> Job:
    """An export of the project in a folder, which shows its progress on standard error."""

    def progress(text: str) -> None:
        print(text, file=sys.stderr, flush=True)

    project = only_games(load_project(root), games)
    config = _config(root, root.resolve() / "site", _Complaints())
    return Job(project, root, config.site_name, config.site_url or "", paper, progress)


class _Complaints(logging.Handler):
    """MkDocs logs why a build fails; its exception only says that it did."""

    def __init__(self) -> None:
        super().__init__(logging.WARNING)
        self.lines: list[str] = []

    def emit(self, record: logging.LogRecord) -> None:
        self.lines.append(record.getMessage())


def build_site(root: Path, folder: Path) -> None:
    """Build a project into a folder, as `mkdocs build --strict` would. A failure changes nothing."""
    check_output(folder, root)
    log, complaints = logging.getLogger("mkdocs"), _Complaints()
    log.addHandler(complaints)
    try:
        with replacing(folder) as new:
            config = _config(root, new, complaints)
            config.plugins.on_startup(command="build", dirty=False)
            try:
                build(config)
            finally:
                config.plugins.on_shutdown()
    except (MkDocsException, TemplateError) as error:
        cause = error.__context__ and error.__context__.__cause__
        if isinstance(cause, RuleError):
            raise cause from None
        raise Unreadable("\n".join([*complaints.lines, str(error)])) from error
    finally:
        log.removeHandler(complaints)


def _config(root: Path, site_dir: Path, complaints: _Complaints) -> MkDocsConfig:
    folders = {"docs_dir": str(root.resolve() / "content"), "site_dir": str(site_dir)}
    try:
        config = load_config(str(root / "mkdocs.yml"), strict=True, **folders)
    except MkDocsException as error:
        raise Unreadable(
            "\n".join(f"mkdocs.yml: {line}" for line in complaints.lines or [str(error)])
        ) from error
    if "rulebinder" not in config.plugins:
        raise Unreadable("mkdocs.yml: “plugins” must list “rulebinder”.")
    return config
