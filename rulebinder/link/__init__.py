"""Rule text: Markdown with references, figures, blocks and terms that link by themselves."""

from rulebinder.link.checks import check_pages, check_text
from rulebinder.link.renderer import book_for

__all__ = ["book_for", "check_pages", "check_text"]
