"""How far a long command has come: one changing line on a terminal, and a few lines in a log."""

import sys
import time
from collections.abc import Collection, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from typing import TextIO, TypeVar

_T = TypeVar("_T")
_TERMINAL_SECONDS = 0.1
_LOG_SECONDS = 5.0


class _Display:
    def __init__(self, stream: TextIO) -> None:
        self._stream, self._is_terminal = stream, stream.isatty()
        self._stage, self._shown_at, self._width = "", 0.0, 0

    def show(self, stage: str, count: str) -> None:
        now, pause = time.monotonic(), _TERMINAL_SECONDS if self._is_terminal else _LOG_SECONDS
        if stage != self._stage or now - self._shown_at >= pause:
            self._stage, self._shown_at = stage, now
            line = f"{stage}: {count}" if count else stage
            # Spaces, since not every terminal knows the code that clears a line.
            self._write(f"\r{line:<{self._width}}" if self._is_terminal else f"{line}\n")
            self._width = len(line)

    def clear(self) -> None:
        if self._is_terminal and self._width:
            self._write(f"\r{' ' * self._width}\r")

    def _write(self, text: str) -> None:
        self._stream.write(text)
        self._stream.flush()


_display: ContextVar[_Display | None] = ContextVar("display", default=None)


@contextmanager
def progress_shown(*, in_log: bool = True) -> Iterator[None]:
    """Show the progress of what runs inside, on standard error. Unless `in_log`, only on a terminal."""
    display = _Display(sys.stderr) if in_log or sys.stderr.isatty() else None
    token = _display.set(display)
    try:
        yield
    finally:
        _display.reset(token)
        if display:
            display.clear()


def tell(text: str) -> None:
    """Write a line on standard error, in one piece, since other processes may write there too."""
    print(f"{text}\n", end="", file=sys.stderr, flush=True)


def report(stage: str, done: int = 0, total: int = 0) -> None:
    """Say what is being done now."""
    if display := _display.get():
        display.show(stage, f"{done:,} of {total:,}" if total else "")


def tracked(items: Collection[_T], stage: str) -> Iterator[_T]:
    """The items, each reported as it is taken."""
    for number, item in enumerate(items, 1):
        report(stage, number, len(items))
        yield item
