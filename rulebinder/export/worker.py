"""Slow work in a process of its own.

Not `multiprocessing`: a fork would inherit the locks of Pango's threads,
and a spawn runs the caller's script again.
"""

import gc
import os
import pickle
import signal
import subprocess
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager, redirect_stdout
from tempfile import TemporaryFile

from rules_py.errors import RuleError, Unreadable


@contextmanager
def started(work: Callable[[], bytes]) -> Iterator[Callable[[], bytes]]:
    """Start a call that can be pickled, and give one that waits for its result. Leaving ends the process."""
    command, env = (
        [sys.executable, "-P", "-m", __name__],
        os.environ | {"PYTHONPATH": os.pathsep.join(sys.path)},
    )
    with TemporaryFile() as task:
        pickle.dump(work, task)
        task.seek(0)
        process = subprocess.Popen(command, stdin=task, stdout=subprocess.PIPE, env=env)

    def result() -> bytes:
        answer = process.communicate()[0]
        if process.returncode:
            raise Unreadable(
                f"An export's process ended with status {process.returncode}. Memory may be short."
            )
        made: bytes | Exception = pickle.loads(answer)
        if isinstance(made, Exception):
            raise made
        return made

    with process:
        try:
            yield result
        finally:
            process.kill()


def _work() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl+C is the command's to answer.
    gc.disable()  # A book's objects stay in use until the end.
    try:
        with redirect_stdout(sys.stderr):
            made = pickle.load(sys.stdin.buffer)()
    except (RuleError, OSError) as error:
        made = error
    pickle.dump(made, sys.stdout.buffer)
    sys.stdout.flush()
    gc.freeze()  # Else Python ends by taking them apart, one by one.


if __name__ == "__main__":
    _work()
