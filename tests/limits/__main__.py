"""Tries each limit, at it and just over it, in a process with capped CPU time and memory."""

import argparse
import gc
import os
import resource
import signal
import sys
import traceback

from rules_py.errors import RuleError
from tests import games
from tests.limits import of_attacks, of_calculators, of_cards, of_files, of_projects  # noqa: F401  They register.
from tests.limits.stated import LIMITS

#: Seconds of CPU and bytes of address space. They are far above what is needed, and catch only a blow-up.
CAPS, HEAVY_CAPS = (20, 1 << 30), (300, 4 << 30)


def main():
    parser = argparse.ArgumentParser(prog="python -m tests.limits", description=__doc__)
    parser.add_argument("names", nargs="*", default=LIMITS, help="the limits to try; by default all")
    parser.add_argument("--quick", action="store_true", help="leave out the heavy limits")
    args = parser.parse_args()
    games.reference(), games.kite_wars()
    gc.freeze()  # Else each child would copy the games' memory as it looks for garbage.
    chosen = [name for name in args.names if not (args.quick and LIMITS[name].heavy)]
    held = [capped(name, size) for name in chosen for size in (LIMITS[name].most, LIMITS[name].over)]
    print(f"{sum(held)} of {len(held)} attempts went as stated.")
    return not all(held)


def capped(name, size):
    limit = LIMITS[name]
    if not (child := os.fork()):
        for kind, cap in zip(
            (resource.RLIMIT_CPU, resource.RLIMIT_AS), HEAVY_CAPS if limit.heavy else CAPS, strict=True
        ):
            if kind == resource.RLIMIT_CPU or sys.platform == "linux":  # macOS cannot cap memory.
                resource.setrlimit(kind, (cap, cap))
        if fault := fault_of(limit, size):
            print(fault, flush=True)
        os._exit(bool(fault))
    _, status, used = os.wait4(child, 0)
    killed = os.WIFSIGNALED(status) and f"FAILED by {signal.Signals(os.WTERMSIG(status)).name}"
    outcome = killed or ("FAILED" if status else "works" if size == limit.most else "refused")
    cost = f"{used.ru_utime + used.ru_stime:6.2f} s {used.ru_maxrss // 1024:5} MB"
    print(f"{name:30} {size:17,} {cost}  {outcome}", flush=True)
    return not status


def fault_of(limit, size):
    try:
        limit.attempt(size)
    except RuleError as error:
        return "" if size > limit.most and limit.named in error.message else f"Refused: {error.message[:300]}"
    except Exception:
        return traceback.format_exc(limit=-3)
    return "Not refused." if size > limit.most else ""


if __name__ == "__main__":
    sys.exit(main())
