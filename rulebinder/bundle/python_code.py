"""Which Python code each of the engine's archives holds."""

from collections.abc import Iterable
from functools import cache, cached_property, lru_cache

from rulebinder.browser.on_demand import DECODING_MODULE
from rulebinder.bundle.modules import OWN_PACKAGES, Sources, is_own, library, needed, own_code, package_files
from rulebinder.extension_set import Extensions, extensions_of
from rulebinder.internals.imports import SELDOM
from rules_py.calculator import CALCULATOR
from rules_py.game import Game

_BOOT = "rulebinder.browser.boot"


class PythonCode:
    """The code that a project's calculators may need."""

    def __init__(self, extensions: Extensions) -> None:
        self._extensions = extensions
        references = extensions.game.references[CALCULATOR]
        self._calculators = {name: each.partition(":")[0] for name, each in references.items()}
        self._models = [each.game.__module__ for each in extensions if each.game]
        self._by_name = [module for each in extensions for module in each.modules]
        packages = {
            each.partition(".")[0] for each in (*self._calculators.values(), *self._models, *self._by_name)
        }
        #: All but the libraries.
        self.sources = {
            **own_code(),
            **{k: v for name in sorted(packages - {*OWN_PACKAGES}) for k, v in package_files(name).items()},
            **{f"{file.module.replace('.', '/')}.py": file.source for file in extensions.own},
        }
        self._beyond: dict[tuple[str, ...], Sources] = {}

    @cached_property
    def runtime(self) -> Sources:
        """What every page of calculators loads: the host, and the libraries that any calculator needs."""
        every = self._needed([*self._calculators.values(), *self._models])
        return {**needed([_BOOT], self.sources), **{k: v for k, v in every.items() if not is_own(k)}}

    def of_game(self, game: Game) -> Sources:
        """What the extensions that a game uses add to the runtime."""
        return self._beyond_runtime(game.derived(_modules_of)[""])

    def of_calculator(self, name: str, game: Game) -> Sources:
        """What one calculator adds to those two."""
        shared = self.of_game(game)
        modules = (self._calculators[name], *game.derived(_modules_of).get(name, ()))
        return {k: v for k, v in self._beyond_runtime(modules).items() if k not in shared}

    def own_reads_bytes(self, name: str) -> bool:
        """Whether a calculator is a project's own and imports a reader, which it may give any bytes."""
        own = [file.module for file in self._extensions.own if file.module == self._calculators[name]]
        return "rules_py/files.py" in self._needed(own)

    def on_demand(self, *, decoder: bool) -> Sources:
        """What is fetched when it is first imported: libraries that are seldom used, and any `decoder`."""
        return self._beyond_runtime((*SELDOM.split(), *(_decoding_modules() if decoder else ())))

    @property
    def everything(self) -> Sources:
        """All that any archive may hold."""
        modules = (*self._calculators.values(), *self._models, *self._by_name)
        return {**self.runtime, **self._needed(modules), **self.on_demand(decoder=True)}

    def _beyond_runtime(self, modules: tuple[str, ...]) -> Sources:
        if modules not in self._beyond:
            self._beyond[modules] = {k: v for k, v in self._needed(modules).items() if k not in self.runtime}
        return self._beyond[modules]

    def _needed(self, modules: Iterable[str]) -> Sources:
        modules = list(modules)
        # A project's file may write its imports in any way, so these are read by a parser.
        named = [
            name for file in self._extensions.own if file.module in modules for _, name in file.imports()
        ]
        return needed(
            [*modules, *(name for name in named if not name.startswith("rulebinder"))], self.sources
        )


@lru_cache(maxsize=4)
def python_code(extensions: Extensions) -> PythonCode:
    """That of a project with these extensions."""
    return PythonCode(extensions)


def _modules_of(game: Game) -> dict[str, tuple[str, ...]]:
    """What a game's extensions add, by the calculator that needs it. What all need is under no name."""
    used = extensions_of(game).used_by([game])
    found = {"": tuple(each.game.__module__ for each in used if each.game)}
    for each in used:
        wanted = (module for module, is_needed in each.modules.items() if is_needed(game))
        found[each.modules_for] = (*found.get(each.modules_for, ()), *wanted)
    return found


@cache
def _decoding_modules() -> tuple[str, ...]:
    codecs = (path[:-3].replace("/", ".") for path in library() if path.startswith("encodings/"))
    return (DECODING_MODULE, "importlib.readers", "importlib.resources._adapters", *codecs)
