"""What several benchmarks measure: the built reference, and a large game's data."""

import os
import shutil
import subprocess
import sys
from collections.abc import Callable, Sequence
from pathlib import Path
from tempfile import TemporaryDirectory

from rulebinder.resources import REFERENCE

LARGE_GAME = Path(__file__).resolve().parents[2] / "shared/cases/battlescribe/games/wh40k-10e"
#: A calculator that has answered everything.
SETTLED = "rule-calculator[data-state=ready]:not([aria-busy=true])"


def reference_site(folder: Path) -> Path:
    """Build the reference into a new folder, or copy there the site that `RULEBINDER_TEST_SITE` names."""
    if built := os.environ.get("RULEBINDER_TEST_SITE"):
        shutil.copytree(built, folder)
    else:
        _rulebinder("build", "--project", REFERENCE, "-o", folder)
    return folder


def on_large_site(measure: Callable[[Path], None], catalogues: Sequence[str] = ()) -> None:
    """Measure the site that `RULEBINDER_40K_SITE` names, or else one of these catalogues, or of them all."""
    if ready := os.environ.get("RULEBINDER_40K_SITE"):
        measure(Path(ready))
    elif not LARGE_GAME.is_dir():
        print("skipped: the outside test data is absent")
    else:
        with TemporaryDirectory() as scratch:
            source, project, site = (Path(scratch, name) for name in ("source", "project", "site"))
            source.mkdir()
            for file in (*LARGE_GAME.glob("*.gst"), *(LARGE_GAME / f"{each}.cat" for each in catalogues)):
                shutil.copy(file, source)
            _rulebinder("import", "battlescribe", source if catalogues else LARGE_GAME, "-o", project)
            _rulebinder("build", "--project", project, "-o", site)
            measure(site)


def _rulebinder(*words: str | Path) -> None:
    subprocess.run([sys.executable, "-m", "rulebinder", *words], check=True, stdout=subprocess.DEVNULL)
