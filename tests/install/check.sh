#!/usr/bin/env bash
# Usage: tests/install/check.sh PYTHON...
# With each Python, installs the last commit from a wheel and from git, and builds each starter, a Markdown book
# and an import outside the checkout; the last install also builds the reference.
# The builds run with no Node on PATH and an empty cache, and must still hold only bytecode.
set -euo pipefail
checkout=$(cd "$(dirname "$0")/../.." && pwd)
uv="$checkout/.venv/bin/uv"
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
cd "$scratch"

git clone --quiet "$checkout" clone
"$uv" build --quiet --wheel --python "${1:?Name at least one Python.}" --out-dir dist clone

installed() { env PATH="$scratch/venv/bin" XDG_CACHE_HOME="$scratch/cache" rulebinder "$@" >/dev/null; }

only_bytecode() {
  venv/bin/python - "$@" <<'PYTHON'
import gzip, pathlib, sys, zipfile
for site in map(pathlib.Path, sys.argv[1:]):
    archives = list((site / "engine").rglob("*.zip.gz"))
    names = [name for path in archives for name in zipfile.ZipFile(gzip.open(path)).namelist()]
    assert len(archives) > 1 and all(not name.endswith(".py") for name in names), f"{site} has source code"
assert not pathlib.Path("cache/rulebinder/bytecode").exists(), "the wheel lacked some bytecode"
PYTHON
}

for python in "$@"; do
  for source in dist/*.whl "git+file://$scratch/clone"; do
    rm -rf venv projects cache
    "$uv" venv --quiet --python "$python" venv
    # uv fetches the dependencies, which is quicker; pip installs Rulebinder itself.
    "$uv" pip install --quiet --python venv pip dist/*.whl
    venv/bin/pip install --quiet --no-deps --force-reinstall "$source"
    for starter in wargame cards deckbuilding; do installed new "projects/$starter" --from "$starter"; done
    installed import battlescribe clone/tests/battlescribe/data -o projects/import
    mkdir projects/book
    printf '# Raid\n\nEach round you [shoot](shooting.md#volleys).\n' >projects/book/README.md
    printf '# Shooting\n\n## Volleys\n\nRoll a die for each archer.\n' >projects/book/shooting.md
    for project in projects/*; do installed build --strict --project "$project"; done
    test -s projects/book/site/shooting.html
    only_bytecode projects/{wargame,cards,deckbuilding,import}/site
    echo "ok: $(venv/bin/python --version), $source"
  done
done
installed build -o site
only_bytecode site
echo "ok: the reference"
