"""`build --downloads` of the bundled reference, beside a plain build."""

import os
import resource
import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory
from time import monotonic

from rulebinder.resources import REFERENCE

GOAL = 3


def _seconds(site: Path, cache: Path, *options: str) -> tuple[float, float]:
    """The time on the clock, and the CPU time of the command with its workers."""

    def now() -> tuple[float, float]:
        used = resource.getrusage(resource.RUSAGE_CHILDREN)
        return monotonic(), used.ru_utime + used.ru_stime

    command = [sys.executable, "-m", "rulebinder", "build", "--project", str(REFERENCE), *options]
    env, before = os.environ | {"XDG_CACHE_HOME": str(cache)}, now()
    subprocess.run([*command, "-o", str(site)], check=True, capture_output=True, env=env)
    after = now()
    return after[0] - before[0], after[1] - before[1]


def compare() -> bool:
    """Print each ratio, and tell whether all meet the goal. No cache holds any of the downloads' own work."""
    ratios = []
    with TemporaryDirectory() as name:
        folder = Path(name)
        # The second round has the cache that the first round's plain build left.
        for state, cache in (("first build", "empty"), ("later build", "plain")):
            plain = _seconds(folder / f"{cache}-site", folder / "plain")
            whole = _seconds(folder / f"{cache}-downloads", folder / cache, "--downloads")
            for unit, ours, other in zip(("seconds on the clock", "CPU seconds"), whole, plain, strict=True):
                ratios.append(ours / other)
                print(f"{state}, {unit}: {ours:.1f} / {other:.1f} = {ratios[-1]:.2f} (goal: at most {GOAL})")
    return max(ratios) <= GOAL


if __name__ == "__main__":
    sys.exit(not compare())
