"""The Jinja2 environment, the same at build time and in the browser."""

from jinja2 import BaseLoader, Environment, StrictUndefined

from rules_py.names import slug
from rules_py.wording import counted, listed, number


def environment(loader: BaseLoader) -> Environment:
    """An environment that escapes everything and refuses unknown names."""
    env = Environment(
        loader=loader,
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        auto_reload=False,
        cache_size=-1,
    )
    env.filters.update(number=number, counted=counted, listed=listed, slug=slug)
    return env
