"""An edition, loaded from a folder or from a git revision."""

import io
import subprocess
import tarfile
from pathlib import Path
from tempfile import TemporaryDirectory

from rulebinder.load import load_project
from rulebinder.project import BadContent, Project
from rules_py.errors import Unreadable
from rules_py.names import did_you_mean


def load_edition(name: str, root: Path) -> Project:
    """The project in the folder `name`; without one, the project in `root` as it was at that revision."""
    try:
        if Path(name).is_dir():
            return load_project(name)
        with TemporaryDirectory(prefix="rulebinder-") as scratch:
            _unpack(_archive(name, root), Path(scratch))
            return load_project(scratch)
    except BadContent as bad:
        raise Unreadable(f"The edition “{name}” has mistakes:\n{bad.message}") from None


def _git(root: Path, *words: str) -> bytes | None:
    try:
        done = subprocess.run(["git", "-C", str(root), *words], capture_output=True, check=False)
    except FileNotFoundError:
        raise Unreadable(
            "An edition that is not a folder is read with git, which is not installed."
        ) from None
    return None if done.returncode else done.stdout


def _archive(name: str, root: Path) -> bytes:
    tags = _git(root, "for-each-ref", "--format=%(refname:short)")
    if tags is None:
        raise Unreadable(f"“{name}” is not a folder, and {root} is not in a git repository.")
    found = _git(root, "rev-parse", "--verify", "--quiet", "--end-of-options", f"{name}^{{commit}}")
    if found is None:
        hint = did_you_mean(name, tags.decode(errors="replace").split())
        raise Unreadable(f"“{name}” is neither a folder nor a git revision.{hint}")
    commit = found.decode().strip()
    folders = (_git(root, "ls-tree", "--name-only", commit, "content", "macros") or b"").decode().split()
    archive = _git(root, "archive", "--format=tar", commit, *folders) if "content" in folders else None
    if archive is None:
        raise Unreadable(f"At “{name}”, {root} has no “content” folder. Name the project with --project.")
    return archive


def _unpack(archive: bytes, folder: Path) -> None:
    with tarfile.open(fileobj=io.BytesIO(archive)) as tar:
        for member in tar:
            file = folder / member.name
            inside = file.resolve().is_relative_to(folder.resolve())
            if member.isfile() and inside and (data := tar.extractfile(member)):
                file.parent.mkdir(parents=True, exist_ok=True)
                file.write_bytes(data.read())
