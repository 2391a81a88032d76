"""The fuzzers' seeds and past findings, replayed without atheris."""

from pathlib import Path

import pytest

from tests.fuzz.targets import TARGETS

FOUND = sorted((Path(__file__).parent / "found").glob("*/*"))


@pytest.mark.parametrize("file", FOUND, ids=lambda file: f"{file.parent.name}/{file.stem}")
def test_what_once_failed_is_read_or_refused_in_words(file):
    TARGETS[file.parent.name].read(file.read_bytes())


@pytest.mark.parametrize("name", TARGETS)
def test_each_fuzzer_takes_its_first_seed_and_a_mutation_of_it(name):
    target = TARGETS[name]
    seed = next(iter(target.seeds()))
    target.read(seed)
    target.read(target.mutate(seed, 1))
