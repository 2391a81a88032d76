"""Where a scan of the libraries' import statements is wrong about what they load."""

#: Imported by the interpreter or by modules written in C, where no scan sees it.
UNSEEN = "_pylong copyreg encodings importlib numbers warnings"
CODECS = "ascii cp437 latin_1 unicode_escape utf_8 utf_8_sig utf_16 utf_16_be utf_16_le utf_32"
#: Libraries import these inside functions that no calculator calls: self-tests, servers and shells.
UNCALLED = """
    _aix_support _ios_support _osx_support _pydatetime _pyio _pyrepl argparse asyncio bz2
    concurrent.futures.process ctypes doctest email ftplib getopt gettext gzip http importlib.metadata
    importlib.readers importlib.resources jinja2.ext logging lzma multiprocessing optparse pdb plistlib
    py_compile pydoc pyodide rlcompleter ssl statistics subprocess tarfile test tracemalloc unittest
    urllib.request webbrowser xml zipfile
"""
#: Libraries import these for what a calculator seldom asks of them, so they are fetched only then.
SELDOM = """
    _compat_pickle _strptime ast html inspect jinja2.sandbox linecache ntpath pprint textwrap threading
    traceback urllib.parse
"""
#: These import some of those at their top, where they get stand-ins.
GIVEN_STAND_INS = ("jinja2/", "dataclasses.py")
#: Never read from a file: the interpreter has the first three inside it, and the others get stand-ins.
NEVER_READ = """
    importlib._bootstrap importlib._bootstrap_external zipimport
    jinja2.bccache jinja2.compiler jinja2.lexer jinja2.parser
"""
