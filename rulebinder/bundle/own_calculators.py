"""A project's own calculators: each is `calculators/<name>.py` with `macros/calculators/<name>.html`."""

import ast
import re
import sys
import traceback
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from types import ModuleType
from typing import Any

from jinja2 import TemplateError

from rulebinder.browser.host import own_module
from rulebinder.bundle.bytecode import PYODIDE_PYTHON
from rulebinder.bundle.modules import library
from rulebinder.project import BadContent, Mistake, Place
from rulebinder.render.templates import environment_for, noting
from rules_py.calculator import Calculator
from rules_py.calculators import MODULES
from rules_py.errors import RuleError
from rules_py.names import did_you_mean

FOLDER = "calculators"
_NAME = re.compile(r"[a-z][a-z0-9_-]*")
#: The modules written in C that a calculator has use for. Pyodide's library holds only the others.
_BUILT_IN = "array binascii builtins cmath errno gc itertools math sys time unicodedata zlib"
#: Pyodide's library names these, but they cannot work in the engine.
_OUT_OF_ORDER = "asyncio ctypes lzma multiprocessing pyodide sqlite3 ssl"


@dataclass(frozen=True)
class OwnCalculator:
    """One Python file of a project."""

    name: str
    source: bytes

    @property
    def file(self) -> str:
        """Its path from the project's folder."""
        return f"{FOLDER}/{self.name}.py"

    def imports(self) -> Iterator[tuple[int, str]]:
        """Each module that it names, with the line. A file that cannot be read names none."""
        try:
            tree = ast.parse(self.source)
        except (SyntaxError, ValueError):
            return
        for node in ast.walk(tree):
            if isinstance(node, ast.Import):
                yield from ((node.lineno, alias.name) for alias in node.names)
            elif isinstance(node, ast.ImportFrom):
                yield node.lineno, "." * node.level + (node.module or "")

    def load(self) -> Calculator[Any]:
        """Run the file and give its `calculator`, or raise `BadContent`."""
        if mistakes := [*self._name_mistakes(), *self._import_mistakes()]:
            raise BadContent(mistakes)
        try:
            self.source.decode()
        except UnicodeDecodeError as error:
            place = Place(self.file, self.source[: error.start].count(b"\n") + 1)
            raise BadContent([Mistake(place, "This file is not UTF-8. Save it as UTF-8.")]) from None
        module = ModuleType(own_module(self.name))
        sys.modules[module.__name__] = module  # Dataclasses and saved states look their types up there.
        with self.blamed():
            tree = ast.parse(self.source, self.file, feature_version=PYODIDE_PYTHON)
            exec(compile(tree, self.file, "exec", dont_inherit=True), vars(module))
        calculator = vars(module).get("calculator")
        if not isinstance(calculator, Calculator):
            message = "This file must end with “calculator = YourClass()”, an instance of a Calculator."
            raise BadContent([Mistake(Place(self.file, len(self.source.splitlines()) or 1), message)])
        return calculator

    @contextmanager
    def blamed(self) -> Iterator[None]:
        """Turn a failure of its code into `BadContent` at the line that failed."""
        try:
            yield
        except (RuleError, TemplateError) as error:
            # A refused setting is the page's mistake, and a slip in the view is the view's.
            if isinstance(error, RuleError) and (line := self._line(error, "<module>")):
                raise BadContent([Mistake(Place(self.file, line), error.message)]) from error
            raise
        except (Exception, SystemExit) as error:
            line, cause = self._line(error), str(error)
            if isinstance(error, SyntaxError) and not line:
                line, cause = error.lineno or 1, error.msg
            frames = traceback.extract_tb(error.__traceback__)
            if not line and any(frame.filename.endswith(".html") for frame in frames):
                raise
            message = f"{type(error).__name__}: {cause}".rstrip(":. ") + "."
            raise BadContent([Mistake(Place(self.file, line or 1), message)]) from error

    def _line(self, error: BaseException, function: str = "") -> int:
        frames = reversed(traceback.extract_tb(error.__traceback__))
        own = (each for each in frames if each.filename == self.file and function in ("", each.name))
        return next((each.lineno or 1 for each in own), 0)

    def _name_mistakes(self) -> Iterator[Mistake]:
        if self.name in MODULES:
            yield Mistake(Place(self.file), f"“{self.name}” is a built-in calculator. Rename this file.")
        elif not _NAME.fullmatch(self.name):
            message = "A calculator's name starts with a letter and has only a to z, digits, “-” and “_”."
            yield Mistake(Place(self.file), message)

    def _import_mistakes(self) -> Iterator[Mistake]:
        known = {path.partition("/")[0].removesuffix(".py") for path in library()}
        known = (known | {"rules_py", *_BUILT_IN.split()}) - set(_OUT_OF_ORDER.split())
        for line, module in self.imports():
            if (top := module.partition(".")[0]) not in known:
                message = (
                    f"“{module}” is not available in the browser. A calculator is one file, which imports "
                    f"only rules_py and the standard library.{did_you_mean(top, sorted(known))}"
                )
                yield Mistake(Place(self.file, line), message)


def own_calculators(root: Path | None) -> dict[str, OwnCalculator]:
    """A project's calculators by name. Files that start with a dot or an underscore are not among them."""
    files = sorted((root / FOLDER).glob("*.py")) if root else []
    return {
        file.stem: OwnCalculator(file.stem, file.read_bytes())
        for file in files
        if file.is_file() and not file.name.startswith((".", "_"))
    }


def own_mistakes(root: Path) -> list[Mistake]:
    """What is wrong with a project's calculators, as far as it shows before one is drawn."""
    mistakes: list[Mistake] = []
    env = environment_for(root)
    for own in own_calculators(root).values():
        with noting(mistakes, Place(own.file)):
            own.load()
        with noting(mistakes, Place(own.file)):
            env.get_template(f"calculators/{own.name}.html")
    return mistakes
