"""What `mkdocs.yml` says about the files among the pages. Every command reads it here, so all agree."""

from collections.abc import Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass, field
from os.path import normpath
from pathlib import Path
from typing import Any

import yaml
from mergedeep import merge
from pathspec import GitIgnoreSpec
from yaml_env_tag import construct_env_tag

from rules_py.errors import Unreadable

SETTINGS_FILE = "mkdocs.yml"
_NOTHING = GitIgnoreSpec.from_lines([])
_TRUE = ("true", "True", "TRUE", "yes", "on")


@dataclass(frozen=True, kw_only=True)
class Settings:
    """Patterns are those of `.gitignore`, and start from the folder of pages."""

    #: The whole file.
    values: Mapping[str, Any] = field(default_factory=dict)
    excluded: GitIgnoreSpec = field(default_factory=lambda: _NOTHING)
    #: Empty in a preview, which shows drafts.
    drafts: GitIgnoreSpec = field(default_factory=lambda: _NOTHING)
    not_in_nav: GitIgnoreSpec = field(default_factory=lambda: _NOTHING)
    #: Published though nothing refers to them.
    published: GitIgnoreSpec = field(default_factory=lambda: _NOTHING)
    #: The pages that Jekyll keeps back, unless they say `published: true`.
    unpublished: tuple[GitIgnoreSpec, ...] = ()
    #: The theme's language, such as `fr` or `pt-BR`.
    language: str = "en"
    #: The words of Rulebinder's own messages that the project changes.
    words: Mapping[str, str] = field(default_factory=dict)

    def leaves_out(self, address: str) -> bool:
        """Whether a file is neither read nor published."""
        return self.excluded.match_file(address) or self.drafts.match_file(address)


def file_named(folder: Path, *names: str) -> Path:
    """The file with the first of these names that is there, in any capitals. It need not exist."""
    for name in names:
        if (folder / name).is_file():
            return folder / name
    # Windows and macOS find such a file by themselves, so a project from there counts on it.
    with suppress(OSError):
        held = sorted(each.name for each in folder.iterdir())
        for name in names:
            for each in held:
                if each.lower() == name.lower() and (folder / each).is_file():
                    return folder / each
    return folder / names[0]


def settings_file(root: Path) -> Path:
    """A project's `mkdocs.yml`, in any spelling. It need not exist."""
    return file_named(root, SETTINGS_FILE, "mkdocs.yaml")


def jekyll_file(root: Path) -> Path:
    """The same for Jekyll's `_config.yml`."""
    return file_named(root, "_config.yml", "_config.yaml")


def read_settings(file: Path, *, preview: bool = False) -> Settings:
    """The settings in a `mkdocs.yml`; without that file, none."""
    if not file.is_file():
        return _of_jekyll(jekyll_file(file.parent))
    values = _values(file)
    plugins = values.get("plugins")
    if not isinstance(plugins, list | dict | None):
        raise Unreadable(f"{SETTINGS_FILE}: “plugins” takes a list, such as “plugins: [rulebinder]”.")
    entries = plugins if isinstance(plugins, list) else [plugins]
    own = next((each["rulebinder"] for each in entries if isinstance(each, dict) and "rulebinder" in each), 0)
    own, theme = (each if isinstance(each, dict) else {} for each in (own, values.get("theme")))
    words = own.get("words") or {}
    if not isinstance(words, dict) or not all(
        isinstance(w, str) and w for pair in words.items() for w in pair
    ):
        raise Unreadable(f"{SETTINGS_FILE}: “words” takes lines such as “unit: model”.")
    return Settings(
        # YAML reads Norwegian's code as a boolean.
        language="no" if theme.get("language") is False else str(theme.get("language") or "en"),
        words=words,
        values=values,
        excluded=_patterns(values, "exclude_docs"),
        drafts=_NOTHING if preview else _patterns(values, "draft_docs"),
        not_in_nav=_patterns(values, "not_in_nav"),
        published=_patterns(own, "publish"),
    )


def _of_jekyll(file: Path) -> Settings:
    """What Jekyll would keep back stays back."""
    if not file.is_file():
        return Settings()
    try:
        values = yaml.load(file.read_bytes(), yaml.BaseLoader)
    except yaml.YAMLError as error:
        raise Unreadable(f"{file.name}: {error}") from None
    values = values if isinstance(values, dict) else {}
    paths = [*_items(values.get("exclude")), "_drafts", "_includes", "_layouts", "vendor"]
    excluded = GitIgnoreSpec.from_lines(map(_from_root, paths))
    unpublished = tuple(GitIgnoreSpec.from_lines(each(values)) for each in (_underscored, _unpublished))
    return Settings(excluded=excluded, unpublished=unpublished)


def _underscored(values: Mapping[str, Any]) -> Iterator[str]:
    """Patterns for the pages that Jekyll does not write since a name starts with an underscore."""
    yield from ("_*.md", "!_index.md", "**/_*/**/*.md")
    collections = _fields(values.get("collections"))
    written = [f"_{name}" for name, each in collections.items() if _fields(each).get("output") in _TRUE]
    for name in ("_posts", *written, *_items(values.get("include"))):
        yield from (f"!**/{str(name).strip('/')}{end}" for end in ("", "/**/[!_]*.md"))


def _unpublished(values: Mapping[str, Any]) -> Iterator[str]:
    """Patterns for what Jekyll's `defaults` say of `published`. The longest path decides."""
    stated = []
    for each in map(_fields, _items(values.get("defaults"))):
        scope, published = _fields(each.get("scope")), _fields(each.get("values")).get("published")
        kind = scope.get("type") or "pages"
        path = str(scope.get("path") or "").strip("./") or ("" if kind == "pages" else f"**/_{kind}")
        if published is not None:
            stated.append((_from_root(path).rstrip("/"), published in _TRUE))
    for path, is_published in sorted(stated, key=lambda each: len(each[0])):
        yield from (f"{'!' if is_published else ''}{each}" for each in (path, f"{path}/**/*.md") if each)


def _items(value: Any) -> list[Any]:
    return value if isinstance(value, list) else [value] if value else []


def _fields(value: Any) -> dict[str, Any]:
    return value if isinstance(value, dict) else {}


def _from_root(path: Any) -> str:
    return f"/{str(path).removeprefix('./').lstrip('/')}"


class _Loader(yaml.Loader):
    """Knows the tags that MkDocs knows."""


_Loader.add_constructor("!ENV", construct_env_tag)
_Loader.add_constructor("!relative", lambda *_: "")


def _values(file: Path, heirs: tuple[Path, ...] = ()) -> dict[str, Any]:
    """The file's values, on top of those of the file that its `INHERIT` names."""
    try:
        with file.open("rb") as stream:
            values = yaml.load(stream, _Loader)
    except (yaml.YAMLError, TypeError, AttributeError, RecursionError) as error:
        raise Unreadable(f"{file.name}: {error}") from None
    if not isinstance(values, dict | None):
        raise Unreadable(f"{file.name}: The file must be a set of “name: value” lines.")
    if not values or "INHERIT" not in values:
        return values or {}
    name = values.pop("INHERIT")
    parent = Path(normpath(file.parent / str(name)))
    if parent in heirs or not parent.is_file():
        cause = "inherits from this one" if parent in heirs else "does not exist"
        raise Unreadable(f"{file.name}: “INHERIT” names the file “{name}”, which {cause}.")
    return dict(merge(_values(parent, (*heirs, file)), values))


def _patterns(values: Mapping[str, Any], name: str) -> GitIgnoreSpec:
    lines = values.get(name) or ""
    if not isinstance(lines, str):
        raise Unreadable(f"{SETTINGS_FILE}: “{name}” takes a pattern on each line, under “{name}: |”.")
    try:
        return GitIgnoreSpec.from_lines(lines.splitlines())
    except ValueError as error:
        raise Unreadable(f"{SETTINGS_FILE}: “{name}”: {error}") from None
