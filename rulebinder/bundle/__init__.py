"""Everything that a page needs to run a calculator: its element, and the files under `engine/`."""

from rulebinder.bundle.element import calculator_html
from rulebinder.bundle.packing import packed
from rulebinder.bundle.site_files import files

__all__ = ["calculator_html", "files", "packed"]
