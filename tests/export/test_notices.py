"""The notices name what is linked into the runtime that a site ships."""

import pytest

from rulebinder.render.notices import notices
from rulebinder.resources import NODE_MODULES

#: What gives each library away in Pyodide's WebAssembly file. Other releases of Pyodide link the last three.
MARKS = {
    "zlib": b"deflate_copyright",
    "bzip2": b"libbzip2",
    "libffi": b"ffi_call",
    "Expat": b"PyInit_pyexpat",
    "mpdecimal": b"PyInit__decimal",
    "HACL*": b"PyInit__sha2",
    "mimalloc": b"mimalloc",
    "Hiwire": b"hiwire_new",
    "libc++": b"__cxa_throw",
    "SQLite": b"PyInit__sqlite3",
    "XZ": b"PyInit__lzma",
    "Zstandard": b"PyInit__zstd",
}


@pytest.fixture(scope="module")
def runtime():
    return (NODE_MODULES / "pyodide/pyodide.asm.wasm").read_bytes()


def test_a_library_has_a_notice_exactly_when_the_runtime_holds_it(runtime):
    named = {notice.name.split()[0] for notice in notices() if notice.text.strip()}
    assert {name for name, mark in MARKS.items() if mark in runtime} == named & set(MARKS)
