"""The bytes of a user's file as text. The commands and the browser both come here."""

import re

import chardet

from rules_py import files
from rules_py.errors import Unreadable

_READ = ("ascii", "utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "cp1252")
#: Told apart only to be refused by name: a few words are too little to be sure which of them it is.
_REFUSED = ("cp1250", "cp1251", "cp1253", "cp932", "gb18030")
#: These say nothing of the encoding, and would drown the few lines that do.
_PLAIN_LINES = re.compile(rb"^[\x01-\x7f]*?\n(?!\0)", re.MULTILINE)
#: A short Western text often scores a little better as another code page. Foreign text does so by far.
_MARGIN = 3
#: An accent or a quotation mark in UTF-8. A file that has one and is not UTF-8 was saved in two encodings.
_UTF_8 = re.compile(rb"[\xc2\xc3][\x80-\xbf]|\xe2\x80")


def decode(data: bytes) -> str:
    """Text saved as UTF-8, UTF-16 or Windows-1252, without its byte order mark and with `\\n` line ends."""
    sample = b"" if data.isascii() and b"\0" not in data else _PLAIN_LINES.sub(b"", data + b"\n")[:-1]
    guesses = chardet.detect_all(
        sample,
        ignore_threshold=True,
        max_bytes=len(sample) + 1,
        compat_names=False,
        include_encodings=_READ + _REFUSED,
    )
    likely = [
        each["encoding"] for each in guesses if each["confidence"] * _MARGIN >= guesses[0]["confidence"]
    ]
    if likely[0] is None:
        raise Unreadable("The file is not text. Save it as UTF-8 text.")
    encoding = next((each for each in likely if each in _READ), None)
    if encoding in (None, "cp1252") and _UTF_8.search(sample):
        encoding = "utf-8"
    if encoding is None:
        name = likely[0].replace("cp125", "Windows-125").replace("cp932", "Shift JIS")
        raise Unreadable(f"The file seems to be in the encoding {name}, which is not read. Save it as UTF-8.")
    try:
        text = data.decode(encoding)
    except UnicodeDecodeError as error:
        line = data.count(b"\n", 0, error.start) + 1
        raise Unreadable(
            f"Line {line} is damaged or not text. Retype it, and save the file as UTF-8."
        ) from None
    return text.removeprefix("\ufeff").replace("\r\n", "\n").replace("\r", "\n")


files.decoder = decode
