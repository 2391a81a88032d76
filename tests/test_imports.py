"""What the browser runs may import only what the browser has."""

import ast
import sys

import pytest

from rulebinder.resources import REFERENCE

INPUT_AND_OUTPUT = {"os", "pathlib", "shutil", "socket", "subprocess", "urllib", "tempfile"}


def imports(folder):
    for path in (REFERENCE / folder).rglob("*.py"):
        for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
            if isinstance(node, ast.Import):
                yield from ((path.name, alias.name.partition(".")[0]) for alias in node.names)
            elif isinstance(node, ast.ImportFrom) and not node.level:
                yield path.name, node.module.partition(".")[0]


@pytest.mark.parametrize(
    ("folder", "allowed"),
    [
        ("rules_py", (sys.stdlib_module_names - INPUT_AND_OUTPUT) | {"rules_py"}),
        ("rulebinder/browser", sys.stdlib_module_names | {"rules_py", "rulebinder", "jinja2", "markupsafe"}),
    ],
    ids=["rules", "browser"],
)
def test_only_allowed_modules_are_imported(folder, allowed):
    found = list(imports(folder))
    assert found
    assert [each for each in found if each[1] not in allowed] == []
