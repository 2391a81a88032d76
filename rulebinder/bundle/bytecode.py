"""Source code compiled for Pyodide's Python, which then starts in under half the time.

pyodide-build compiles when this Python has the same version; otherwise Pyodide does, under Node. A wheel
carries the bytecode of all that it ships. With neither compiler, a project's own views go out as source.
"""

import hashlib
import io
import os
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Mapping
from importlib.util import find_spec
from pathlib import Path
from zipfile import ZipFile, ZipInfo

from rulebinder.bundle.modules import Sources, is_a_projects
from rulebinder.disk_cache import cached, keep
from rulebinder.resources import PYODIDE, PYODIDE_PYTHON, REFERENCE, SITE_ASSETS

#: The bytecode in a wheel, each file named by `fingerprint`.
PRECOMPILED = REFERENCE / "bytecode.zip"
#: Tracebacks keep their line numbers without the columns, which are a large part of the download.
_SETTINGS = {"PYTHONNODEBUGRANGES": "1"}
#: The libraries and the bundled rules also lose their docstrings.
_LIBRARY_SETTINGS = _SETTINGS | {"PYTHONOPTIMIZE": "2"}


def fingerprint(path: str, source: bytes) -> str:
    """The name under which a file's bytecode is kept."""
    return hashlib.sha256(f"{PYODIDE_PYTHON}{_settings(path)}{path}\0".encode() + source).hexdigest()[:32]


def archive(files: Mapping[str, bytes]) -> bytes:
    """A zip file whose bytes depend on its content alone."""
    buffer = io.BytesIO()
    with ZipFile(buffer, "w") as zipped:
        for path in sorted(files):
            zipped.writestr(ZipInfo(path), files[path])
    return buffer.getvalue()


def compiled(sources: Sources) -> Mapping[str, bytes]:
    """Each `x.py` as `x.pyc`, or unchanged if there is no compiler."""
    names = {path: fingerprint(path, source) for path, source in sources.items()}
    shipped = _unpack(PRECOMPILED) if PRECOMPILED.is_file() else {}
    code = {path: shipped.get(name) or cached(f"bytecode/{name}") for path, name in names.items()}
    for settings in (_SETTINGS, _LIBRARY_SETTINGS):
        missing = {path: sources[path] for path in sources if not code[path] and _settings(path) is settings}
        for path, fresh in _compile(missing, settings).items() if missing else ():
            code[path] = keep(f"bytecode/{names[path]}", fresh)
    return {path + "c" if data else path: data or sources[path] for path, data in code.items()}


def _settings(path: str) -> dict[str, str]:
    return _SETTINGS if is_a_projects(path) else _LIBRARY_SETTINGS


def _unpack(path: Path) -> dict[str, bytes]:
    with ZipFile(path) as zipped:
        return {name: zipped.read(name) for name in zipped.namelist()}


def _compile(sources: Sources, settings: dict[str, str]) -> dict[str, bytes]:
    if sys.version_info[:2] == PYODIDE_PYTHON and find_spec("pyodide_build"):
        command = [sys.executable, "-m", "pyodide_cli", "py-compile", "--silent", "--compression-level", "0"]
    elif node := shutil.which("node"):
        command = [node, str(SITE_ASSETS / "compile.cjs"), str(PYODIDE)]
    else:
        return {}
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder) / "code.zip"
        path.write_bytes(archive(sources))
        done = subprocess.run(
            [*command, str(path)], capture_output=True, text=True, check=False, env=os.environ | settings
        )
        if done.returncode:
            raise RuntimeError(f"The calculators' code did not compile:\n{done.stderr[-2000:]}")
        files = _unpack(path)
    # The header's time stamp is cleared, so that two builds give the same bytes.
    return {name[:-1]: code[:4] + bytes(12) + code[16:] for name, code in files.items()}
