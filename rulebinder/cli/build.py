"""`rulebinder build`: write the site to a folder."""

import argparse
import atexit
import gc
import time
from dataclasses import replace
from pathlib import Path

from rulebinder.cli import DONE
from rulebinder.cli.export import job_for
from rulebinder.export.downloads import downloads
from rulebinder.generate import Edition
from rulebinder.layout import site_folder
from rulebinder.load import find_project
from rulebinder.load.files import is_large
from rulebinder.mkdocs_host.builder import build_site
from rulebinder.progress import progress_shown
from rulebinder.render.marker import written_files
from rulebinder.render.memory import Memory
from rulebinder.render.output import check_output
from rulebinder.resources import REFERENCE
from rules_py.wording import counted


def configure(parser: argparse.ArgumentParser) -> None:
    """Add the command's arguments."""
    parser.add_argument(
        "-o", "--output", type=Path, metavar="DIR", help="where to write (default: site_dir, or site/)"
    )
    parser.add_argument("--strict", action="store_true", help="build nothing if there is a warning")
    parser.add_argument("--downloads", action="store_true", help="add a page that offers every export")
    parser.add_argument(
        "--site-url", default="", metavar="URL", help="the site's address, in place of site_url"
    )


def run(args: argparse.Namespace) -> int:
    """Build the site."""
    started = time.monotonic()
    atexit.register(gc.freeze)  # Else Python ends by taking a large site apart, object by object.
    root = find_project(args.project, any_book=True)
    folder = args.output or (Path("site") if root.resolve() == REFERENCE else site_folder(root))
    edition = Edition(site_url=args.site_url, strict=args.strict)
    with progress_shown(in_log=is_large(root)):
        if args.downloads:
            check_output(folder, root)  # Before the long work.
            job = replace(job_for(root, site_url=args.site_url), shared=Memory())
            edition = replace(edition, project=job.project, downloads=downloads(job), shared=job.shared)
        build_site(root, folder, edition)
    pages = counted(sum(each.endswith(".html") for each in written_files(folder, root)), "page")
    print(f"Built {pages} into {folder} in {time.monotonic() - started:.1f} s.")
    return DONE
