"""A calculator's templates as Python modules, so that the browser need not compile them."""

from functools import lru_cache

from jinja2 import DictLoader, Environment, ModuleLoader, TemplateNotFound, meta

from rulebinder.browser.templates import environment
from rulebinder.bundle.modules import Sources


def view_modules(name: str, env: Environment) -> Sources:
    """The view of a calculator, with every template that it may draw on."""
    assert env.loader
    waiting, modules = [f"calculators/{name}.html"], {}
    while waiting:
        template = waiting.pop()
        path = ModuleLoader.get_module_filename(template)
        if path in modules:
            continue
        try:
            source = env.loader.get_source(env, template)[0]
        except TemplateNotFound:
            continue  # An optional include. Any other fails when the first view is rendered.
        modules[path], references = _translate(template, source)
        waiting += filter(None, references)
        if None in references:
            # A name that is computed can be that of any entry's template, or of the view's own parts.
            parts = ("entries/", f"calculators/{name}/")
            waiting += (each for each in env.list_templates() if each.startswith(parts))
    return modules


@lru_cache(maxsize=512)
def _translate(template: str, source: str) -> tuple[bytes, tuple[str | None, ...]]:
    env = environment(DictLoader({}))
    tree = env.parse(source, template, template)
    references = tuple(meta.find_referenced_templates(tree))
    return env.compile(tree, template, template, raw=True, defer_init=True).encode(), references
