"""Every export, made for a site to offer."""

import os
from collections.abc import Callable
from contextlib import ExitStack
from dataclasses import replace
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory

from rulebinder.export import export, formats, pdf
from rulebinder.export.job import PAPERS, Job
from rulebinder.generate import Download
from rulebinder.load.files import is_large
from rulebinder.render.memory import Memory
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
    # Two books of a large project would not fit into memory together.
    apart = os.cpu_count() != 1 and not is_large(job.root) and formats(job.root)["pdf"].module == pdf.__name__
    with ExitStack() as workers, TemporaryDirectory(prefix="rulebinder-") as scratch:
        for paper in PAPERS if apart else ():
            pdf.start(replace(job, paper=paper, progress=partial(_of_paper, job.progress, paper)), workers)
        # What is printed comes or starts first: it needs an extra, whose absence should show at once.
        for form, paper in sorted(wanted, key=lambda each: apart and each[0] == "pdf"):
            name = "-".join(filter(None, [slug(job.name) or "rulebook", paper])) + forms[form].ending
            job.progress(f"Exporting {name} ({len(made) + 1} of {len(wanted)})")
            file = Path(scratch, name)
            export(replace(job, paper=paper or job.paper), form, file)
            made[form, paper] = Download(form, paper, f"downloads/{name}", file.read_bytes())
    return tuple(made[each] for each in wanted)


def _of_paper(progress: Callable[[str], None], paper: str, text: str) -> None:
    progress(f"{paper.title()}: {text}")
