"""`python -m benchmarks [NAME...]` runs the named benchmarks, or all."""

import pkgutil
import subprocess
import sys
from pathlib import Path

names = [each.name for each in pkgutil.iter_modules([str(Path(__file__).parent)]) if each.name[0] != "_"]
failed = False
for name in sys.argv[1:] or names:
    if name not in names:
        sys.exit(f"There is no benchmark “{name}”. There are: {', '.join(names)}.")
    print(f"\n{name}", flush=True)
    # A process each, so that none runs in the heap or the caches that another left.
    failed |= subprocess.run([sys.executable, "-m", f"benchmarks.{name}"], check=False).returncode != 0
sys.exit(failed)
