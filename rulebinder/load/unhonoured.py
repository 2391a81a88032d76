"""The settings of `mkdocs.yml` that a rulebook cannot follow. Each gets one warning."""

import re
from collections.abc import Iterator, Mapping
from functools import cache
from importlib.metadata import entry_points
from pathlib import Path
from typing import Any

from rulebinder.project import Mistake, Place
from rulebinder.render.theme import FEATURES
from rules_py.wording import listed

#: Material's features that the frame has, in its own way.
_BUILT_IN = {
    *FEATURES,
    *(
        "navigation.indexes",
        "navigation.tabs.sticky",
        "search.highlight",
        "search.suggest",
        "content.tooltips",
    ),
    *("content.action.edit", "content.code.annotate", "content.footnote.tooltips", "announce.dismiss"),
}
#: Material's plugins that make pages or lists of their own, which the menu and search would not know.
_MAKE_PAGES = ("blog", "tags", "meta", "projects", "gen-files", "i18n", "awesome-pages", "awesome-nav")


def plugins_of(values: Mapping[str, Any]) -> dict[str, Any]:
    """The plugins that the settings name, with their options."""
    plugins = values.get("plugins") or []
    named = [plugins] if isinstance(plugins, dict) else plugins if isinstance(plugins, list) else []
    pairs = (pair for each in named for pair in (each if isinstance(each, dict) else {each: {}}).items())
    return {str(name): options or {} for name, options in pairs}


def is_usable(plugin: str) -> bool:
    """Whether a plugin is installed, and of use here."""
    return plugin.removeprefix("material/") not in _MAKE_PAGES and bool(
        {plugin, f"material/{plugin}"} & _installed()
    )


@cache
def _installed() -> set[str]:
    return entry_points(group="mkdocs.plugins").names


def setting_warnings(file: Path, values: Mapping[str, Any]) -> Iterator[Mistake]:
    """One for each such setting, at its line."""
    for key, message in _unhonoured(values):
        text = file.read_bytes().decode(errors="replace")
        found = re.search(rf"(?m)(^[ -]*|[\[{{,] *){re.escape(key)}(?![\w-])", text)
        yield Mistake(
            Place(file.name, text.count("\n", 0, found.start() if found else 0) + 1), message, "warning"
        )


def _unhonoured(values: Mapping[str, Any]) -> Iterator[tuple[str, str]]:
    """The key of each such setting, and what happens instead."""
    theme = values.get("theme") or {}
    theme = theme if isinstance(theme, dict) else {"name": theme}
    if (name := theme.get("name", "material")) != "material":
        yield "theme", f"The theme “{name}” is passed over: a rulebook is drawn with Material."
    else:
        if features := [each for each in theme.get("features") or () if each not in _BUILT_IN]:
            yield (
                "features",
                f"The frame is Rulebinder's own, so {listed(f'“{e}”' for e in features)} may do nothing.",
            )
        if theme.get("font"):
            yield "font", "“font” is passed over. Set --rb-sans and --rb-serif in site_assets/css/."
        palettes = theme.get("palette") or []
        palettes = palettes if isinstance(palettes, list) else [palettes]
        if any(
            isinstance(e, dict) and e.get(key, "custom") != "custom"
            for e in palettes
            for key in ("primary", "accent")
        ):
            yield (
                "palette",
                "The palette's colours are passed over. Set --rb-accent and --rb-band in site_assets/css/.",
            )
    for plugin in plugins_of(values):
        if plugin.removeprefix("material/") in _MAKE_PAGES:
            yield plugin, f"The plugin “{plugin}” cannot work on a rulebook's pages, and is passed over."
        elif not is_usable(plugin):
            yield plugin, f"The plugin “{plugin}” is not installed, and is passed over."
    if values.get("extra_templates"):
        yield (
            "extra_templates",
            "“extra_templates” is passed over. Put them in the theme's “static_templates”.",
        )
