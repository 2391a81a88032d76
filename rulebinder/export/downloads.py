"""Every export, made for a site to offer."""

from dataclasses import replace
from pathlib import Path
from tempfile import TemporaryDirectory

from rulebinder.export import FORMATS, export
from rulebinder.export.job import PAPERS, Job
from rulebinder.generate import Download
from rules_py.names import slug

#: What is printed comes first: it needs an extra, whose absence should show at once.
_PRINTED = ("cards", "pdf")


def downloads(job: Job) -> tuple[Download, ...]:
    """Each format that the project has content for; what is printed comes on each size of paper."""
    wanted = [(form, paper) for form in _PRINTED for paper in PAPERS]
    wanted += [(form, "") for form in FORMATS if form not in _PRINTED]
    if not any(game.deck for game in job.project.games):
        wanted = [(form, paper) for form, paper in wanted if form != "cards"]
    made: list[Download] = []
    with TemporaryDirectory(prefix="rulebinder-") as scratch:
        for form, paper in wanted:
            name = "-".join(filter(None, [slug(job.name) or "rulebook", paper])) + FORMATS[form].ending
            job.progress(f"Exporting {name} ({len(made) + 1} of {len(wanted)})")
            file = Path(scratch, name)
            export(replace(job, paper=paper or job.paper), form, file)
            made.append(Download(form, paper, f"downloads/{name}", file.read_bytes()))
    return tuple(made)
