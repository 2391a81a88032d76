"""The MkDocs plugin: hands the generated files to MkDocs, and is all that the generator knows of it."""

import sys
from collections.abc import Iterator, Mapping, Sequence
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass, field, replace
from fnmatch import fnmatch
from html import escape
from pathlib import Path
from typing import Any

from jinja2 import Environment
from mkdocs.config import config_options
from mkdocs.config.base import Config
from mkdocs.config.defaults import MkDocsConfig
from mkdocs.exceptions import Abort, PluginError
from mkdocs.livereload import LiveReloadServer
from mkdocs.plugins import BasePlugin, event_priority
from mkdocs.structure.files import File, Files, InclusionLevel
from mkdocs.structure.nav import Navigation
from mkdocs.structure.pages import Page
from mkdocs.structure.toc import AnchorLink, TableOfContents
from mkdocs.utils.templates import TemplateContext

from rulebinder.data_warnings import data_warnings
from rulebinder.generate import (
    Edition,
    Generated,
    content,
    front_matter,
    generate,
    markdown,
    nav_of,
    source_path,
)
from rulebinder.languages import theme_words
from rulebinder.layout import watched
from rulebinder.load import load_project
from rulebinder.mkdocs_host.directory_urls import in_folders
from rulebinder.mkdocs_host.other_plugins import drop_needless, markdown_changes
from rulebinder.mkdocs_host.standing import StandingPages
from rulebinder.mkdocs_host.theming import (
    is_stock,
    needs_material_script,
    share_menus,
    stock_theme,
    under_custom_main,
    without_icon_search,
)
from rulebinder.progress import report
from rulebinder.project import Page as WrittenPage
from rulebinder.project import is_host_file
from rulebinder.render.assets import SCRIPTS, STYLE_SHEET
from rulebinder.render.memory import Memory
from rulebinder.render.output import check_output, replacing
from rulebinder.render.pages import Document
from rulebinder.render.prose import digest
from rulebinder.render.templates import CompiledTemplates, template_folders
from rulebinder.render.theme import MATERIAL_SCRIPT, THEME, UNUSED
from rulebinder.rules_json import FOLDER as RULES_JSON
from rulebinder.settings import read_settings
from rulebinder.web_app import write_web_app
from rules_py.errors import RuleError, Unreadable
from rules_py.wording import counted

NEEDS_MATERIAL = "mkdocs.yml: a rulebook needs “theme: material”."
#: After every other plugin, since they may still change the site.
_LAST = -1000


class Options(Config):  # type: ignore[no-untyped-call]
    """The plugin's settings. `rulebinder.settings` reads them, also for the commands that run no MkDocs."""

    publish = config_options.Optional(config_options.PathSpec())
    words = config_options.Optional(config_options.Type(dict))


@dataclass(frozen=True, kw_only=True)
class Run:
    """How the plugin was started."""

    edition: Edition = field(default_factory=Edition)
    #: Whether drafts are shown.
    preview: bool = False
    #: `rulebinder serve` sets these.
    memory: Memory | None = None
    standing: StandingPages | None = None
    #: Whether `site_dir` is the user's folder, which MkDocs would empty. Our commands give a scratch one.
    plain: bool = False


class RulebinderPlugin(BasePlugin[Options]):  # type: ignore[no-untyped-call]
    """Builds the site from a project's pages and data."""

    run = Run(plain=True)
    _site: Generated
    _documents: dict[str, Document]
    _navigation: Navigation
    _homes: dict[str, str]
    _sources: dict[str, WrittenPage]
    _written = 0
    _is_stock = False
    _page_files: Sequence[File]
    _staging = ExitStack()

    def on_startup(self, *, command: str, dirty: bool) -> None:
        """Note how MkDocs was called."""
        self.run = Run(preview=command == "serve", plain=command != "serve")

    def on_shutdown(self) -> None:
        """Forget the build: MkDocs keeps one plugin for all those of a process."""
        self.on_build_error(error=RuntimeError("The build was stopped."))
        for name in ("run", "_site", "_documents", "_navigation", "_page_files"):
            vars(self).pop(name, None)

    def on_config(self, config: MkDocsConfig) -> None:
        """Set the theme up, so that `mkdocs.yml` need not."""
        if config.theme.name != "material":
            raise PluginError(NEEDS_MATERIAL)
        for key, value in THEME.items():
            if config.theme.get(key) == stock_theme().get(key):
                config.theme[key] = value
        after_custom = 1 if config.theme.custom_dir else 0
        overrides = [str(folder / "theme") for folder in template_folders(_root(config))]
        config.theme.dirs[after_custom:after_custom] = overrides
        drop_needless(config)
        if is_stock(config):
            without_icon_search(config.theme)
        # Material's own selector needs its header.
        config.extra["versions"] = config.extra.pop("version", None)
        config.extra_css.insert(0, STYLE_SHEET)
        config.extra["own_scripts_only"] = not needs_material_script(config)
        config.extra_javascript[:0] = SCRIPTS
        config.extra["offline"] = self.run.edition.offline
        if self.run.edition.offline:
            # Material would ask other hosts for each of these.
            config.repo_url = config.edit_uri = config.edit_uri_template = None
            for key in ("analytics", "versions"):
                config.extra.pop(key, None)

    @event_priority(_LAST)
    def on_pre_build(self, *, config: MkDocsConfig) -> None:
        """Draw the site, and have it written aside: after this event MkDocs empties `site_dir`."""
        root, run = _root(config), self.run
        with _reported():
            if run.plain:
                check_output(Path(config.site_dir), root, "--site-dir")
            settings = read_settings(Path(config.config_file_path), preview=run.preview)
            in_folders_wanted = settings.values.get("use_directory_urls") is True and not run.edition.offline
            config.use_directory_urls = in_folders_wanted
            changed = markdown_changes(config)
            project = run.edition.project or load_project(
                root, run.memory, settings, flawed=True, changed=changed
            )
            warnings = (*project.warnings, *data_warnings(project, imported=False))
            if not run.edition.project:
                for warning in warnings:
                    print(warning, file=sys.stderr)
            self._site = generate(
                project, config.site_name, run.edition.downloads, run.memory, shared=run.edition.shared
            )
            for flaw in self._site.flaws:
                print(replace(flaw, level="warning"), file=sys.stderr)
            told = len(warnings) + len(self._site.flaws)
            if told and (run.edition.strict or (run.plain and config.strict)):
                raise Unreadable(f"{counted(told, 'warning')}, so a strict build writes nothing.")
        self._sources = {page.path: page for page in project.pages}
        if in_folders_wanted:
            self._site = in_folders(self._site, self._sources)
            self._sources |= {
                f"{path[:-5]}/index.html": page for path, page in self._sources.items()
            } | self._sources
        config.extra["editable"] = any(map(settings.values.get, ("edit_uri", "edit_uri_template"))) or (
            "content.action.edit" in (config.theme.get("features") or ())
        )
        self._homes = {game.id: game.home for game in project.games}
        config.nav = nav_of(self._site.menu)
        config.extra["said"] = theme_words()
        self._staging = ExitStack()
        if run.plain:
            self._staging.callback(setattr, config, "site_dir", config.site_dir)
            config.site_dir = str(self._staging.enter_context(replacing(Path(config.site_dir), root)))

    def on_files(self, files: Files, /, *, config: MkDocsConfig) -> Files:
        """Keep the theme's files, and add the generated ones."""
        site, edition = self._site, self.run.edition
        self._documents = {source_path(document.path): document for document in site.documents}
        self._written = 0
        made: dict[str, str | bytes] = {
            **(_from_disk(site.files, edition.site_url, config) if edition.offline else site.files)
        }
        # With nothing else to read a page, MkDocs is given its HTML only while it is themed.
        self._is_stock = is_stock(config)
        made |= {
            path: front_matter(document) if self._is_stock else markdown(document)
            for path, document in self._documents.items()
        }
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
        added = [File.generated(config, key, content=made[key], inclusion=level) for key in made]
        for file in added:
            written = self._sources.get(file.src_uri.removesuffix(".md") + ".html")
            file.edit_uri = written.source if written else None
            # Only an index loses its name: the pages that move have been moved already.
            file.use_directory_urls &= file.name == "index"
        return Files(kept + added)

    def on_nav(self, nav: Navigation, /, *, config: MkDocsConfig, files: Files) -> None:
        """Show an entry's page under its game's tab."""
        for path, document in self._documents.items():
            file = files.src_uris[path]
            home = files.src_uris[source_path(self._homes.get(document.game, "index.html"))]
            if file.page and home.page and not file.page.parent:
                file.page.parent = home.page.parent
        self._navigation = nav
        self._page_files = files.documentation_pages()
        if self.run.standing and self._is_stock:
            self._leave_standing(self.run.standing, config, files)

    def _leave_standing(self, standing: StandingPages, config: MkDocsConfig, files: Files) -> None:
        """Take from MkDocs the pages that a preview holds, but for one by which it dates the site map."""
        titles = [each.title for p in self._navigation.pages if (each := self._documents.get(p.file.src_uri))]
        frame = digest((config.nav, config.extra, titles))
        for path, each in list(self._documents.items())[1:]:
            file, written = files.src_uris[path], self._sources.get(each.path)
            own = (each.title, each.html, each.game, each.summary, each.contents, each.wide)
            if standing.stands(file.dest_uri, (frame, own, file.edit_uri, written and repr(written.meta))):
                files.remove(file)

    def on_template_context(self, context: TemplateContext, /, **_: Any) -> None:
        """The site map also lists the pages that stand."""
        if self.run.standing and self._is_stock:
            context["pages"] = self._page_files

    def on_env(self, env: Environment, /, *, config: MkDocsConfig, files: Files) -> None:
        """Keep a long menu from being drawn anew for each entry."""
        under_custom_main(env, config)
        if is_stock(config):
            env.bytecode_cache = CompiledTemplates(self.run.memory) if self.run.memory else None
            share_menus(env, self._navigation)

    def on_page_markdown(self, markdown: str, /, *, page: Page, **_: Any) -> str:
        """Spare MkDocs the parsing of finished HTML, which is slow and could alter it."""
        return "" if page.file.src_uri in self._documents else markdown

    def on_page_content(self, html: str, /, *, page: Page, config: MkDocsConfig, **_: Any) -> str:
        """Give the page its HTML and its table of contents."""
        if (document := self._documents.get(page.file.src_uri)) is None:
            return html
        if written := self._sources.get(document.path):
            page.meta = {**written.meta, **page.meta, "template": page.meta.get("template", "main.html")}
            page.meta["hide"] = f"{page.meta.get('hide', '')} {written.meta.get('hide', '')}"
            own = written.meta.get("template")
            if (
                isinstance(own, str)
                and config.theme.custom_dir
                and Path(config.theme.custom_dir, own).is_file()
            ):
                page.meta["template"] = own
        # Material prints titles as they are.
        page.meta["title"] = escape(document.title, quote=False)
        page.meta["description"] = escape(document.summary or str(page.meta.get("description") or ""))
        page.meta["contents"] = document.contents
        top = AnchorLink("", "", 1)
        for heading in document.contents:
            inside = top.children and top.children[-1].level < heading.level
            link = AnchorLink(escape(heading.title), heading.anchor, heading.level)
            (top.children[-1] if inside else top).children.append(link)
        page.toc = TableOfContents(top.children)
        return "" if self._is_stock else content(document)

    def on_page_context(self, context: TemplateContext, /, *, page: Page, **_: Any) -> None:
        """Give the page the HTML that it was not given before."""
        if self._is_stock and (document := self._documents.get(page.file.src_uri)):
            page.content = content(document)

    def on_post_page(self, output: str, /, *, page: Page, **_: Any) -> str:
        """Count the page, and let go of its HTML."""
        self._written = min(self._written + 1, len(self._documents))
        report("Writing pages", self._written, len(self._documents))
        if self._is_stock:
            page.content = ""
        return output

    @event_priority(_LAST)
    def on_post_build(self, *, config: MkDocsConfig) -> None:
        """Make the finished site a web app, unless it is to be opened from files."""
        if not config.extra.get("offline"):
            report("Making the web app")
            standing = self.run.standing.fingerprints if self.run.standing else None
            write_web_app(Path(config.site_dir), config.site_name, config.site_description, standing)
        with _reported():
            self._staging.close()

    def on_build_error(self, *, error: Exception) -> None:
        """Throw away what was written aside."""
        try:
            self._staging.__exit__(type(error), error, error.__traceback__)
        except OSError as named:
            raise Abort(f"{named.filename}: {named.strerror}.") from error

    def on_serve(self, server: LiveReloadServer, /, *, config: MkDocsConfig, **_: Any) -> None:
        """Rebuild when content, a template or an asset changes."""
        for path in watched(_root(config)):
            server.watch(str(path))


@contextmanager
def _reported() -> Iterator[None]:
    """MkDocs prints this kind of error without a traceback."""
    try:
        yield
    except RuleError as error:
        raise PluginError(error.message) from error


def _from_disk(files: Mapping[str, bytes], site_url: str, config: MkDocsConfig) -> Mapping[str, bytes]:
    """A site's files, with the engine in the form that a page opened from a disk can load."""
    from rulebinder.bundle import packed

    # The rules as JSON are for tools that fetch them, and would only swell an export.
    others = {path: data for path, data in files.items() if not path.startswith(("engine/", RULES_JSON))}
    others = {path: data for path, data in others.items() if not is_host_file(path)}
    # A rulebook without an id that gains an address is still the one that went by its name.
    own_id = config.extra.get("rulebook_id")
    names = [str(own_id)] if own_id else [each for each in (site_url, config.site_name) if each]
    return {**others, **packed(files, site_url, names)}


def _root(config: MkDocsConfig) -> Path:
    return Path(config.config_file_path).resolve().parent
