"""Input at each stated limit works, and input just over it is refused with the limit named."""

import subprocess
import sys
from pathlib import Path

import pytest


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has no rlimits")
def test_the_limits_hold_under_a_cap_on_time_and_memory():
    command = [sys.executable, "-m", "tests.limits", "--quick"]
    done = subprocess.run(command, cwd=Path(__file__).parents[2], capture_output=True, text=True, check=False)
    faults = [line for line in done.stdout.splitlines() if not line.endswith(("works", "refused"))]
    assert done.returncode == 0, "\n".join([*faults, done.stderr])
