"""Spares MkDocs and Material needless work: a menu drawn again, an unused script."""

import os
from collections.abc import Hashable, Iterator
from functools import cache
from pathlib import Path
from posixpath import dirname

from jinja2 import ChoiceLoader, DictLoader, Environment, FileSystemLoader
from jinja2.runtime import Context
from mkdocs.config.defaults import MkDocsConfig
from mkdocs.structure.nav import Navigation
from mkdocs.theme import Theme

from rulebinder.render.theme import FEATURES
from rulebinder.resources import MACROS


@cache
def stock_theme() -> Theme:
    """Material as it comes."""
    return Theme("material")


def is_stock(config: MkDocsConfig) -> bool:
    """Whether the theme is Rulebinder's alone. Other templates and plugins may read anything."""
    own = Path(config.config_file_path).resolve().parent / "macros"
    overridden = own != MACROS and (own / "theme").exists()
    return not (overridden or config.theme.custom_dir) and list(config.plugins) == ["rulebinder"]


def needs_material_script(config: MkDocsConfig) -> bool:
    """Whether a project adds anything that may count on Material's script. The frame itself does not."""
    settings = (config.extra.get(key) for key in ("analytics", "consent"))
    features = set(config.theme.get("features") or ()) - set(FEATURES)
    return any((not is_stock(config), config.extra_javascript, features, *settings))


def without_icon_search(theme: Theme) -> None:
    """MkDocs lists every file of a theme, and then drops each of Material's 14,000 icons by its name."""
    get_env = theme.get_env

    def names() -> list[str]:
        found = set()
        for top in theme.dirs:
            for folder, folders, files in os.walk(top):
                folders[:] = [each for each in folders if not each.startswith(".")]
                found |= {Path(folder, each).relative_to(top).as_posix() for each in files}
        return sorted(found)

    def listing_less() -> Environment:
        env = get_env()
        env.loader.list_templates = names  # type: ignore[method-assign, union-attr]
        return env

    theme.get_env = listing_less  # type: ignore[method-assign]


def under_custom_main(env: Environment, config: MkDocsConfig) -> None:
    """A project's `main.html` extends `base.html`. It is given the rulebook's frame under that name."""
    custom = config.theme.custom_dir
    if not (custom and Path(custom, "main.html").is_file() and env.loader):
        return
    below = FileSystemLoader([each for each in config.theme.dirs if each != custom])
    frame = below.get_source(env, "main.html")[0].replace('"base.html"', '"material-base.html"')
    bases = {"base.html": frame, "material-base.html": env.loader.get_source(env, "base.html")[0]}
    env.loader = ChoiceLoader([DictLoader(bases), env.loader])


def share_menus(env: Environment, nav: Navigation) -> None:
    """Draw the menu once for all the pages of a folder that it does not list, such as entries' own."""
    template = env.get_template("partials/nav.html")
    draw, listed = template.root_render_func, {page.url for page in nav.pages}
    menus: dict[Hashable, str] = {}

    def shared(context: Context) -> Iterator[str]:
        page = context.get("page")
        if page is None or page.url in listed:
            yield from draw(context)
            return
        key = (dirname(page.url), id(page.parent))
        if key not in menus:
            menus[key] = "".join(draw(context))
        yield menus[key]

    template.root_render_func = shared
