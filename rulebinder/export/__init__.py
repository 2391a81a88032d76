"""The reference in the forms that need no network. Each is a module with `write(job, path)`."""

import shutil
from collections.abc import Mapping
from dataclasses import dataclass
from importlib import import_module
from pathlib import Path
from tempfile import TemporaryDirectory

from rulebinder.export.job import Job
from rules_py.errors import Unreadable

__all__ = ["FORMATS", "Format", "Job", "export"]


@dataclass(frozen=True)
class Format:
    """A form of export."""

    module: str
    #: How its file's name ends.
    ending: str


FORMATS: Mapping[str, Format] = {
    "zip": Format("archive", ".zip"),
    "html": Format("single_file", ".html"),
    "pdf": Format("pdf", ".pdf"),
    "epub": Format("epub", ".epub"),
    "cards": Format("cards", "-cards.pdf"),
}


def export(job: Job, form: str, path: Path) -> None:
    """Write one export. A file that is there already is replaced only if all goes well."""
    target = path.resolve()
    if target.exists() and not target.is_file():
        kind = "a folder" if target.is_dir() else "not an ordinary file"
        raise Unreadable(f"{path} is {kind}. Name a file with -o.")
    writer = import_module(f"{__name__}.{FORMATS[form].module}")
    target.parent.mkdir(parents=True, exist_ok=True)
    # Beside the file, so that the move is a rename on one disk.
    with TemporaryDirectory(prefix=".exporting-", dir=target.parent) as scratch:
        fresh = Path(scratch, target.name)
        writer.write(job, fresh)
        if target.exists():
            shutil.copymode(target, fresh)
        fresh.replace(target)
