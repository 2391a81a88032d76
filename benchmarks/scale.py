"""Builds of generated rulebooks: how cost grows with content, against MkDocs alone, and after one edit."""

import gc
import json
import resource
import subprocess
import sys
from collections.abc import Callable
from contextlib import redirect_stdout
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory
from time import process_time

import yaml

SMALL, LARGE = 200, 2000
#: Entries to a page, and to a file.
CHAPTER = 20
_SYLLABLES = ("ba", "dor", "el", "fin", "gar", "hal", "ith", "kor", "lum", "mar", "nor", "os", "pel", "ru")
_GAME = """format: 1
name: War
sources: [{id: club, kind: house, name: Club}]
rules: [{name: Muster, text: Take what your list offers.}]
lists:
  offer_rule: muster
  costs: [{id: points, name: Points}]
  stats: [{id: move, name: Move}, {id: wounds, name: Wounds}]
"""


def write_project(root: Path, entries: int) -> None:
    """A game of three terms to each unit, which refer to each other, and a page for each chapter."""
    chance, game = Random(entries), root / "content/war"
    game.mkdir(parents=True)
    (root / "mkdocs.yml").write_text(
        "site_name: Scale\ndocs_dir: content\ntheme: material\nplugins: [rulebinder]\n"
    )
    (game / "game.yaml").write_text(_GAME)
    names = ["".join(_SYLLABLES[at // 14**digit % 14] for digit in range(3)).title() for at in range(entries)]
    terms = [name for at, name in enumerate(names) if at % 4]

    def prose() -> str:
        first, second, third = chance.sample(terms, 3)
        return (
            f"A stand with {first} may roll again, unless it is **within reach** of {second}. "
            f"Resolve this before [[{third}]], and only once in each round."
        )

    for chapter in range(entries // CHAPTER):
        rules: list[object] = []
        units: list[object] = []
        for at in range(chapter * CHAPTER, (chapter + 1) * CHAPTER):
            entry = {"name": names[at], "group": f"part-{chapter}", "text": prose()}
            if at % 4:
                text = f"{entry['text']} It adds {{dice}} dice."
                rules.append(entry | {"term": True, "text": text, "figures": {"dice": at % 6 + 1}})
            else:
                block = {"stats": {"move": 5, "wounds": 4}, "costs": {"points": 100 + at % 90}}
                units.append(entry | block | {"rules": chance.sample(terms, 3)})
        (game / f"part-{chapter}.yaml").write_text(yaml.safe_dump({"rules": rules, "units": units}))
        (game / f"part-{chapter}.md").write_text(
            f"---\ntitle: Part {chapter}\nsection: Book {chapter // 10}\norder: {chapter}\n---\n"
            f"## Outline\n\n{prose()}\n\n## Rules\n\n:: entries group=part-{chapter}\n"
        )


def _seconds(work: Callable[[], object]) -> float:
    start = process_time()
    work()
    return process_time() - start


def _build(root: Path) -> dict[str, float]:
    from rulebinder.mkdocs_host.builder import build_site

    seconds = _seconds(lambda: build_site(root, root / "site"))
    return {"seconds": seconds, "memory": resource.getrusage(resource.RUSAGE_SELF).ru_maxrss}


def _rebuild(root: Path) -> dict[str, float]:
    """What `serve` does when it sees a change, and the collection of garbage that this leaves due."""
    from rulebinder.mkdocs_host.builder import build_site
    from rulebinder.mkdocs_host.preview import Preview

    with Preview(root, root / "preview", port=0) as server, redirect_stdout(sys.stderr):
        server.rebuild()
        gc.collect(0)
        file = root / "content/war/part-3.yaml"
        file.write_text(file.read_text().replace("may roll", "may zigzag", 1))
        seconds = _seconds(server.rebuild) + _seconds(lambda: gc.collect(0))
    index = (root / "preview/site/assets/search/index.js").read_text("utf-8")
    if index.replace("may zigzag", "may roll") != (root / "site/assets/search/index.js").read_text("utf-8"):
        sys.exit("The rebuild lost part of the search index.")
    if "zigzag" not in index:
        sys.exit("Search does not find the edit.")
    build_site(root, root / "edited")
    if _files(root / "preview/site") != _files(root / "edited"):
        sys.exit("The rebuilt site differs from a full build.")
    return {"seconds": seconds}


def _files(folder: Path) -> dict[Path, bytes]:
    return {each.relative_to(folder): each.read_bytes() for each in folder.rglob("*") if each.is_file()}


def _material(root: Path) -> dict[str, float]:
    """The same finished pages and menu, through Material with no plugin at all, not even its search."""
    from mkdocs.commands.build import build
    from mkdocs.config import load_config

    from rulebinder.generate import generate, markdown, source_path
    from rulebinder.load import load_project
    from rulebinder.mkdocs_host.plugin import nav_of
    from rulebinder.render.theme import THEME

    site, plain = generate(load_project(root), "Scale"), root / "plain"
    pages = {source_path(each.path): markdown(each).encode() for each in site.documents}
    for path, data in {**site.files, **pages}.items():
        (plain / "docs" / path).parent.mkdir(parents=True, exist_ok=True)
        (plain / "docs" / path).write_bytes(data)
    settings = {"site_name": "Scale", "plugins": [], "use_directory_urls": False, "not_in_nav": "*"}
    settings |= {"theme": {"name": "material", **THEME}, "nav": nav_of(site.menu)}
    (plain / "mkdocs.yml").write_text(yaml.safe_dump(settings))
    return {"seconds": _seconds(lambda: build(load_config(str(plain / "mkdocs.yml"))))}


_STEPS = {"build": _build, "rebuild": _rebuild, "material": _material}


def _measure(step: str, root: Path) -> dict[str, float]:
    """A process each, so that peak memory is the step's own."""
    command = [sys.executable, "-m", "benchmarks.scale", step, str(root)]
    return dict(json.loads(subprocess.run(command, check=True, stdout=subprocess.PIPE).stdout))


def compare() -> bool:
    """Print each ratio beside its goal, and tell whether all are met."""
    with TemporaryDirectory() as folder:
        small_root, root = Path(folder, "small"), Path(folder, "large")
        write_project(small_root, SMALL)
        write_project(root, LARGE)
        small, large = _measure("build", small_root), _measure("build", root)
        material, rebuild = _measure("material", root), _measure("rebuild", root)
    rows = (
        (f"CPU seconds, {LARGE} entries to {SMALL}", large["seconds"], small["seconds"], 12),
        (f"peak memory, {LARGE} entries to {SMALL}", large["memory"], small["memory"], 12),
        ("CPU seconds, a build to Material alone", large["seconds"], material["seconds"], 2),
        ("CPU seconds, a rebuild to a build", rebuild["seconds"], large["seconds"], 0.1),
    )
    for name, ours, other, goal in rows:
        print(f"{name}: {ours:.6g} / {other:.6g} = {ours / other:.2f} (goal: at most {goal:.2g})")
    return all(ours / other <= goal for _, ours, other, goal in rows)


if __name__ == "__main__":
    if sys.argv[1:]:
        print(json.dumps(_STEPS[sys.argv[1]](Path(sys.argv[2]))))
    else:
        sys.exit(not compare())
