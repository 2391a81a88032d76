"""The profiles and rules that BattleScribe's behaviour specs expect of a selection."""

import yaml

from rules_py.lists.profiles import DESCRIPTION, plain_words, profiles_of
from tests.battlescribe.written_data import Player, translated

#: Those about books and pages are among them, for their other values.
SPECS = (
    "modifier/*prof*",
    "modifier/*-rule*",
    "modifier/*info*",
    "selection/*prof*",
    "selection/*rule*",
    "selection/info*",
    "*/*root-rule*",
)


def seen(node):
    rules, profiles = {}, {}
    for each in profiles_of(node):
        if each.rule:
            rules[each.name] = each.values.get(DESCRIPTION, plain_words(node.game.entries[each.rule].text))
        else:
            profiles[each.name] = each.values
    return rules, profiles


def compare(expected, node, name):
    rules, profiles = seen(node)
    for kind, found in (("rules", rules), ("profiles", profiles)):
        if kind in expected:
            assert [each["name"] for each in expected[kind]] == list(found), name
    for rule in expected.get("rules", ()):
        assert rule.get("description") in (None, rules[rule["name"]]), name
    for profile in expected.get("profiles", ()):
        values = {each["name"]: str(each["value"]) for each in profile.get("characteristics", ())}
        assert values.items() <= profiles[profile["name"]].items(), name
    return "rules" in expected or "profiles" in expected


def test_selections_show_what_the_specs_expect(cases):
    compared = 0
    for path in sorted(
        {path for each in SPECS for path in (cases / "battlescribe/specs").glob(f"{each}.yaml")}
    ):
        spec = yaml.safe_load(path.read_text(encoding="utf-8"))
        player = Player(translated(spec["setup"]["gameSystem"], *spec["setup"]["catalogues"]).whole())
        first, second, last = spec["steps"]
        key = player.add_force(first["forceEntryId"])
        player.add(key, second["entryId"])
        force, wanted = player.report.nodes[key], last["expectedState"]["forces"][0]
        compared += compare(wanted, force, path.stem) + compare(
            wanted["selections"][0], force.children[0], path.stem
        )
    assert compared >= 25
