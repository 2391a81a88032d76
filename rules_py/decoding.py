"""The bytes of a user's file as text."""

import codecs

from rules_py.errors import Unreadable


def decode(data: bytes) -> str:
    """Text saved as UTF-8, UTF-16 or Windows-1252, without its byte order mark and with `\\n` line ends."""
    try:
        text = data.decode(_encoding(data))
    except UnicodeDecodeError as error:
        if error.encoding != "utf-8" or data.startswith(codecs.BOM_UTF8):
            raise Unreadable("The file is damaged, or is not text. Save it as UTF-8 text.") from None
        text = data.decode("cp1252", errors="replace")
    if "\0" in text:
        raise Unreadable("The file is not text. Save it as UTF-8 text.")
    return text.removeprefix("\ufeff").replace("\r\n", "\n").replace("\r", "\n")


def _encoding(data: bytes) -> str:
    if data.startswith(codecs.BOM_UTF16_LE):
        return "utf-16-le"
    if data.startswith(codecs.BOM_UTF16_BE):
        return "utf-16-be"
    # Without a mark, UTF-16 shows by the zero half of its spaces, digits and Latin letters.
    even, odd = data[0::2].count(0), data[1::2].count(0)
    if abs(even - odd) * 16 <= len(data):
        return "utf-8"
    return "utf-16-le" if odd > even else "utf-16-be"
