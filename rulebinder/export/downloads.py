"""Every export, made for a site to offer."""

import gc
import os
from collections.abc import Callable, Iterator
from concurrent.futures.process import BrokenProcessPool, ProcessPoolExecutor
from contextlib import contextmanager
from dataclasses import replace
from functools import partial
from multiprocessing import active_children, get_context
from pathlib import Path
from signal import SIG_IGN, SIGINT, signal
from tempfile import TemporaryDirectory

from rulebinder.export import export, formats, pdf
from rulebinder.export.job import PAPERS, Job
from rulebinder.generate import Download
from rulebinder.load.files import is_large
from rulebinder.render.memory import Memory
from rules_py.errors import Unreadable
from rules_py.names import slug


def downloads(job: Job) -> tuple[Download, ...]:
    """Each format that the project has content for; what is printed comes on each size of paper."""
    games = job.project.games
    forms = {
        k: e for k, e in formats(job.root).items() if not e.needs or any(getattr(g, e.needs) for g in games)
    }
    wanted = [(form, paper) for form in sorted(forms) if forms[form].printed for paper in PAPERS]
    wanted += [(form, "") for form in forms if not forms[form].printed]
    job = replace(job, shared=job.shared or Memory())
    made: dict[tuple[str, str], Download] = {}
    with _books_started(job) as started, TemporaryDirectory(prefix="rulebinder-") as scratch:
        # What is printed comes or starts first: it needs an extra, whose absence should show at once.
        for form, paper in sorted(wanted, key=lambda each: started and each[0] == "pdf"):
            name = "-".join(filter(None, [slug(job.name) or "rulebook", paper])) + forms[form].ending
            job.progress(f"Exporting {name} ({len(made) + 1} of {len(wanted)})")
            file = Path(scratch, name)
            export(replace(job, paper=paper or job.paper), form, file)
            made[form, paper] = Download(form, paper, f"downloads/{name}", file.read_bytes())
    return tuple(made[each] for each in wanted)


@contextmanager
def _books_started(job: Job) -> Iterator[bool]:
    """Typeset each paper's book in a process of its own, if that is worth it. Tells whether it is."""
    # Two books of a large project would not fit into memory together.
    if os.cpu_count() == 1 or is_large(job.root) or formats(job.root)["pdf"].module != pdf.__name__:
        yield False
        return
    others = set(active_children())
    # A forked process would inherit the locks of Pango's threads.
    with ProcessPoolExecutor(len(PAPERS), get_context("spawn"), _as_worker) as workers:
        try:
            for paper in PAPERS:
                pdf.start(
                    replace(job, paper=paper, progress=partial(_of_paper, job.progress, paper)), workers
                )
            yield True
        except BrokenProcessPool:
            raise Unreadable("Typesetting a PDF was stopped, perhaps for lack of memory.") from None
        finally:
            for worker in set(active_children()) - others:  # Else an error would wait for the books.
                worker.terminate()


def _as_worker() -> None:
    signal(SIGINT, SIG_IGN)  # Ctrl+C is the command's to answer.
    gc.disable()  # A book's objects stay in use until the process ends.


def _of_paper(progress: Callable[[str], None], paper: str, text: str) -> None:
    progress(f"{paper.title()}: {text}")
