"""The templates of a project: its own `macros/` first, then the bundled ones."""

import traceback
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from jinja2 import Environment, FileSystemLoader, TemplateError, TemplateNotFound, TemplateSyntaxError

from rulebinder.browser.templates import environment
from rulebinder.project import BadContent, Mistake, Place
from rulebinder.resources import MACROS
from rules_py.errors import RuleError


def template_folders(root: Path) -> list[Path]:
    """Where a project's templates are looked for, in order."""
    return [folder for folder in dict.fromkeys([root.resolve() / "macros", MACROS]) if folder.is_dir()]


def environment_for(root: Path) -> Environment:
    """The environment that draws a project."""
    return environment(FileSystemLoader(template_folders(root), encoding="utf-8-sig"))


@contextmanager
def noting(mistakes: list[Mistake], place: Place) -> Iterator[None]:
    """Note a failure to draw what was written at `place`, and carry on, so that all are reported at once."""
    try:
        yield
    except BadContent as bad:
        mistakes.extend(bad.mistakes)
    except RuleError as error:
        mistakes.append(Mistake(place, error.message))
    except TemplateNotFound as error:
        mistakes.append(Mistake(Place(f"macros/{error.name}"), "This template is missing."))
    except TemplateSyntaxError as error:
        mistakes.append(Mistake(Place(f"macros/{error.name}", error.lineno), f"{error.message}"))
    except (TemplateError, LookupError, TypeError, ValueError, ArithmeticError) as error:
        frames = traceback.extract_tb(error.__traceback__)
        if not (last := next((each for each in reversed(frames) if each.filename.endswith(".html")), None)):
            raise
        where = Place("macros/" + Path(last.filename).as_posix().rpartition("/macros/")[2], last.lineno or 1)
        # One slip in a template would otherwise be reported for every entry that it draws.
        if all(each.place != where for each in mistakes):
            mistakes.append(Mistake(where, f"{type(error).__name__}: {error}, while drawing {place}."))
