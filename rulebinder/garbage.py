"""Python's garbage collector, which slows work that keeps nearly all that it makes."""

import gc
from collections.abc import Iterator
from contextlib import contextmanager

_OBJECTS_BETWEEN_COLLECTIONS = 300_000


@contextmanager
def collector_paused() -> Iterator[None]:
    """Spares a growing tree from being searched for garbage again and again."""
    collecting = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if collecting:
            gc.enable()


@contextmanager
def collector_slowed() -> Iterator[None]:
    """For work that leaves too much garbage to do without the collector."""
    thresholds = gc.get_threshold()
    gc.set_threshold(_OBJECTS_BETWEEN_COLLECTIONS, *thresholds[1:])
    try:
        yield
    finally:
        gc.set_threshold(*thresholds)
