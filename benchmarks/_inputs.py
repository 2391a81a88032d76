"""What several benchmarks measure: the built reference, and a large game's data."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

from rulebinder.resources import REFERENCE

LARGE_GAME = Path(__file__).resolve().parents[2] / "shared/cases/battlescribe/games/wh40k-10e"


def reference_site(folder: Path) -> Path:
    """Build the reference into a new folder, or copy there the site that `RULEBINDER_TEST_SITE` names."""
    if built := os.environ.get("RULEBINDER_TEST_SITE"):
        shutil.copytree(built, folder)
    else:
        build = ["-m", "rulebinder", "build", "--project", str(REFERENCE), "-o", str(folder)]
        subprocess.run([sys.executable, *build], check=True, stdout=subprocess.DEVNULL)
    return folder
