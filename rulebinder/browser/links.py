"""The codec of saves and links. It lives in `rules_py`, where calculators read each other's links."""

from rules_py.links import MAX_UNPACKED, from_link, from_saved, to_link, to_saved

__all__ = ["MAX_UNPACKED", "from_link", "from_saved", "to_link", "to_saved"]
