"""The MkDocs plugin: hands the generated files to MkDocs, and is all that the generator knows of it."""

from collections.abc import Mapping
from fnmatch import fnmatch
from html import escape
from pathlib import Path
from typing import Any

from jinja2 import Environment
from mkdocs.config.base import Config
from mkdocs.config.defaults import MkDocsConfig
from mkdocs.exceptions import PluginError
from mkdocs.livereload import LiveReloadServer
from mkdocs.plugins import BasePlugin
from mkdocs.structure.files import File, Files, InclusionLevel
from mkdocs.structure.nav import Navigation
from mkdocs.structure.pages import Page
from mkdocs.structure.toc import AnchorLink, TableOfContents
from mkdocs.theme import Theme

from rulebinder.generate import Edition, content, generate, markdown, nav_of, source_path
from rulebinder.load import load_project
from rulebinder.progress import report
from rulebinder.render.assets import SCRIPTS, STYLE_SHEET
from rulebinder.render.memory import Memory
from rulebinder.render.output import MARKER, MARKER_TEXT, WATCHED
from rulebinder.render.pages import Document
from rulebinder.render.site import home_of
from rulebinder.render.standing import StandingPages
from rulebinder.render.templates import CompiledTemplates, template_folders
from rulebinder.render.theme import MATERIAL_SCRIPT, THEME, UNUSED
from rulebinder.rules_json import FOLDER as RULES_JSON
from rulebinder.theming import ThemedPages, is_stock, needs_material_script, share_menus
from rulebinder.web_app import write_web_app
from rules_py.errors import RuleError


class Settings(Config):  # type: ignore[no-untyped-call]
    """The plugin has none: a rulebook is set up in `content/`."""


class RulebinderPlugin(BasePlugin[Settings]):  # type: ignore[no-untyped-call]
    """Builds the site from `content/`."""

    #: `rulebinder build` and `export` set this; `mkdocs build` gives the plain site.
    edition = Edition()
    #: `rulebinder serve` sets these.
    memory: Memory | None = None
    standing: StandingPages | None = None
    _documents: dict[str, Document]
    _navigation: Navigation
    _written = 0
    _themed: ThemedPages | None = None

    def on_config(self, config: MkDocsConfig) -> None:
        """Set the theme up, so that `mkdocs.yml` need not."""
        if config.theme.name != "material":
            raise PluginError("mkdocs.yml: a rulebook needs “theme: material”.")
        stock = Theme("material")
        for key, value in THEME.items():
            if config.theme.get(key) == stock.get(key):
                config.theme[key] = value
        after_custom = 1 if config.theme.custom_dir else 0
        overrides = [str(folder / "theme") for folder in template_folders(_root(config))]
        config.theme.dirs[after_custom:after_custom] = overrides
        config.use_directory_urls = False
        config.extra_css.insert(0, STYLE_SHEET)
        config.extra["own_scripts_only"] = not needs_material_script(config)
        config.extra_javascript[:0] = SCRIPTS
        config.extra["offline"] = self.edition.offline
        if self.edition.offline:
            # Material would ask other hosts for each of these.
            config.repo_url, config.theme["font"] = None, False
            for key in ("analytics", "version"):
                config.extra.pop(key, None)

    def on_files(self, files: Files, /, *, config: MkDocsConfig) -> Files:
        """Keep the theme's files, and add the generated ones."""
        try:
            project = self.edition.project or load_project(_root(config), self.memory)
            site = generate(project, config.site_name, self.edition.downloads, self.memory)
        except RuleError as error:
            raise PluginError(error.message) from error
        self._documents = {source_path(document.path): document for document in site.documents}
        self._written = 0
        config.nav = config.nav or nav_of(site.menu)
        own = _from_disk(site.files, self.edition.site_url) if self.edition.offline else site.files
        made: dict[str, str | bytes] = {MARKER: MARKER_TEXT, **own}
        made |= {path: markdown(document) for path, document in self._documents.items()}
        unused = (*UNUSED, MATERIAL_SCRIPT) if config.extra["own_scripts_only"] else UNUSED
        kept = [
            file
            for file in files
            if file.src_dir != config.docs_dir
            and file.src_uri not in made
            and not any(fnmatch(file.src_uri, pattern) for pattern in unused)
        ]
        # Most pages are entries' own, which would swell the menu of every page.
        level = InclusionLevel.NOT_IN_NAV
        return Files(kept + [File.generated(config, key, content=made[key], inclusion=level) for key in made])

    def on_nav(self, nav: Navigation, /, *, config: MkDocsConfig, files: Files) -> None:
        """Show an entry's page under its game's tab."""
        for path, document in self._documents.items():
            file = files.src_uris[path]
            home = files.src_uris[source_path(home_of(document.game))]
            if file.page and home.page and not file.page.parent:
                file.page.parent = home.page.parent
        self._navigation = nav
        if self.memory and is_stock(config):
            self._themed = ThemedPages(self.memory, config, nav, self._documents)

    def on_env(self, env: Environment, /, *, config: MkDocsConfig, files: Files) -> None:
        """Keep a long menu from being drawn anew for each entry."""
        if is_stock(config):
            env.bytecode_cache = CompiledTemplates(self.memory) if self.memory else None
            share_menus(env, self._navigation)

    def on_page_markdown(self, markdown: str, /, *, page: Page, **_: Any) -> str:
        """Spare MkDocs the parsing of finished HTML, which is slow and could alter it."""
        if page.file.src_uri not in self._documents:
            return markdown
        if self._themed:
            self._themed.spare(page)
        return ""

    def on_page_content(self, html: str, /, *, page: Page, **_: Any) -> str:
        """Give the page its HTML and its table of contents."""
        if (document := self._documents.get(page.file.src_uri)) is None:
            return html
        # Material prints titles as they are.
        page.meta["title"] = escape(document.title, quote=False)
        page.meta["description"] = escape(document.summary)
        page.meta["contents"] = document.contents
        top = AnchorLink("", "", 1)
        for heading in document.contents:
            inside = top.children and top.children[-1].level < heading.level
            link = AnchorLink(escape(heading.title), heading.anchor, heading.level)
            (top.children[-1] if inside else top).children.append(link)
        page.toc = TableOfContents(top.children)
        return content(document)

    def on_post_page(self, output: str, /, *, page: Page, **_: Any) -> str:
        """In a preview, put back a page that has not changed. MkDocs writes no file for an empty one."""
        self._written = min(self._written + 1, len(self._documents))
        report("Writing pages", self._written, len(self._documents))
        if self._themed and page.file.src_uri in self._documents:
            output = self._themed.finished(page, output)
            if self.standing and self.standing.stands(page.file.dest_uri, output):
                return ""
        return output

    def on_post_build(self, *, config: MkDocsConfig) -> None:
        """Make the finished site a web app, unless it is to be opened from files."""
        if not config.extra.get("offline"):
            report("Making the web app")
            standing = self.standing.fingerprints if self.standing else None
            write_web_app(Path(config.site_dir), config.site_name, config.site_description, standing)

    def on_serve(self, server: LiveReloadServer, /, *, config: MkDocsConfig, **_: Any) -> None:
        """Rebuild when content, a template or an asset changes."""
        for name in WATCHED:
            if (_root(config) / name).exists():
                server.watch(str(_root(config) / name))


def _from_disk(files: Mapping[str, bytes], site_url: str) -> Mapping[str, bytes]:
    """A site's files, with the engine in the form that a page opened from a disk can load."""
    from rulebinder.bundle import packed

    # The rules as JSON are for tools that fetch them, and would only swell an export.
    others = {path: data for path, data in files.items() if not path.startswith(("engine/", RULES_JSON))}
    return {**others, **packed(files, site_url)}


def _root(config: MkDocsConfig) -> Path:
    return Path(config.config_file_path).resolve().parent
