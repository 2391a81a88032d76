"""The zip: the site as a folder that works when it is opened from a disk."""

from collections.abc import Mapping
from pathlib import Path
from tempfile import TemporaryDirectory
from zipfile import ZIP_DEFLATED, ZIP_STORED, ZipFile, ZipInfo

from rulebinder.export.job import Job
from rulebinder.export.page_frames import shared_frames
from rulebinder.generate import Edition
from rulebinder.layout import MARKER
from rulebinder.mkdocs_host.builder import build_site
from rules_py.wording import counted

#: How the names start of what only a served site uses.
#: Without the marker, no build takes the unzipped folder for its own.
_SERVED_ONLY = (MARKER, "404.html", "sitemap.xml", "assets/js/app.js", "assets/icons/app-")
_UNIX, _READABLE_FILE = 3, 0o100644


def write(job: Job, path: Path) -> None:
    """Write the zip. Its bytes depend on the content alone."""
    site = offline_site(job, job.site_url)
    files = shared_frames({name: data for name, data in site.items() if not name.startswith(_SERVED_ONLY)})
    job.progress(f"Compressing {counted(len(files), 'file')}")
    write_zip(path, dict(sorted(files.items())))


def offline_site(job: Job, site_url: str = "") -> dict[str, bytes]:
    """By address, the files of the site as it is built for a disk."""
    return job.once(("offline site", site_url), lambda: _offline_site(job, site_url))


def _offline_site(job: Job, site_url: str) -> dict[str, bytes]:
    with TemporaryDirectory(prefix="rulebinder-") as scratch:
        folder = Path(scratch, "site")
        job.progress("Drawing the pages and packing the calculators")
        build_site(
            job.root, folder, Edition(project=job.project, offline=True, site_url=site_url, shared=job.shared)
        )
        found = (file for file in folder.rglob("*") if file.is_file())
        return {file.relative_to(folder).as_posix(): file.read_bytes() for file in found}


def write_zip(path: Path, files: Mapping[str, bytes], uncompressed: str = "") -> None:
    """A zip that is the same on every machine and day. `uncompressed` names a file to store as it is."""
    with ZipFile(path, "w") as zipped:
        for name, data in files.items():
            info = ZipInfo(name)
            info.create_system, info.external_attr = _UNIX, _READABLE_FILE << 16
            zipped.writestr(info, data, ZIP_STORED if name == uncompressed else ZIP_DEFLATED, compresslevel=9)
