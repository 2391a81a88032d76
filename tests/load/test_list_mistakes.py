"""Slips in variants, quotas, shared offers and profiles are named with their line."""

import pytest

from rulebinder.load import load_project

LISTS = """\
rules: [{name: Muster}]
lists:
  offer_rule: muster
  costs: [{id: pts, name: Points}]
  categories: [{tag: core, name: Core}]
factions: [{name: Guard}]
offers:
  - {id: arms, name: Arms, control: fit, choices: [bow, other-bow]}
profiles:
  - {id: volley, name: Volley}
parts:
  - {id: bow, name: Bow, quotas: [{id: most, at_most: 1}]}
  - {id: other-bow, name: Bow, base: bow}
"""


def test_parts_may_share_a_name_and_every_kind_of_test_is_known(write):
    unit = """
    units:
      - name: Scout
        heading: core
        offers: [{id: own, name: Arms, base: arms, defaults: [bow]}]
        profiles: [{base: volley}]
        changes:
          - bounds: {most: 1, start: 1}
            when:
              - at_least: 1
                among:
                  - {count: {of: [offer/arms, heading/core], within: ancestors}, less_than: 2}
                  - {count: {of: [faction/guard], sum: forces, within: list}, at_least: 1}
                  - {count: {of: [bow], within: scout}, at_least: 1}
                  - {count: {within: offer/own}, at_least: 1}
    """
    (game,) = load_project(write(lists=LISTS, units=unit)).games
    assert list(game.entries) == ["muster", "guard", "scout"]
    assert game.list_index.option("other-bow").quotas[0].at_most == 1


@pytest.mark.parametrize(
    ("field", "message"),
    [
        ("base: bowe", "Did you mean “bow”?"),
        ("base: muster", "Muster is a rule, not a unit or option."),
        ("base: scout", "These bases go round in a circle: scout → scout."),
        ("force: true\n    base: bow", "A variant has the “force” of its base. Set it on “bow”."),
        ("offers: [{id: a, name: A, base: arms, control: one}]", "A variant has the “control” of its base."),
        ("heading: cor", "“cor” is not a tag. Did you mean “core”?"),
        ("profiles: [{base: voley}]", "is not the id of a shared profile. Did you mean “volley”?"),
        ("profiles: [{kind: Arms}]", "A profile needs a `name`"),
        ("profiles: [{rule: bow}]", "a part, which has no page to link to."),
        ("quotas: [{within: list}]", "A quota needs `at_least` or `at_most`."),
        ("quotas: [{at_most: 1, within: lst}]", "Did you mean “list”?"),
        ("quotas: [{at_most: 1, sum: pt}]", "Did you mean “pts”?"),
        ("offers: [{id: a/b, name: A}]", "An offer’s id cannot hold “/”"),
        ("offers: [{id: a, name: A, base: arm}]", "is not the id of a shared offer. Did you mean “arms”?"),
        ("offers: [{id: a, name: A, counts: cor}]", "Did you mean “core”?"),
        ("offers: [{id: a, name: A, base: arms, defaults: [scout]}]", "is not one of this offer’s choices."),
        (
            "offers: [{id: a, name: A, offers: [{id: b, name: B,"
            " limits: [{rule: muster, message: No., count: {}, at_most: 1}]}]}]",
            "Give it `quotas` instead.",
        ),
        ("changes: [{bounds: {mots: 1}}]", "is not the id of a quota. Did you mean “most”?"),
        ("changes: [{drops: [cor]}]", "Did you mean “core”?"),
        ("changes: [{when: [{at_least: 1}]}]", "A condition needs “count”"),
        ("changes: [{when: [{count: {of: [offer/arm]}, at_least: 1}]}]", "Did you mean “offer/arms”?"),
        ("changes: [{when: [{count: {of: [faction/gard]}, at_least: 1}]}]", "Did you mean “faction/guard”?"),
    ],
)
def test_a_slip_in_a_unit(mistakes, field, message):
    (found,) = mistakes(lists=LISTS, units=f"units:\n  - name: Scout\n    {field}\n")
    assert found.startswith("units.yaml:3: ")
    assert message in found


@pytest.mark.parametrize(
    ("shared", "message"),
    [
        ("offers:\n- {id: arms, name: Arms}", "The offer “arms” is defined twice: here and at lists.yaml:8."),
        ("profiles:\n- {id: volley, name: V}", "The profile “volley” is defined twice"),
        ("profiles:\n- {name: V}", "A shared profile needs an “id”."),
        ("profiles:\n- {id: v, base: v}", "These bases go round in a circle: v → v."),
        ("offers:\n- {id: a, name: A, base: a}", "These bases go round in a circle: a → a."),
        ("offers:\n- {id: a, name: A, offers: [{id: b, name: B, base: a}]}", "This offer holds itself"),
        ("parts:\n- {id: bow, name: Sling}", "The id “bow” is used twice"),
    ],
)
def test_a_slip_in_what_is_shared(mistakes, shared, message):
    (found,) = mistakes(lists=LISTS, more=shared)
    assert found.startswith("more.yaml:2: ")
    assert message in found


def test_a_quoted_merge_key_is_a_heading_like_any_other(write):
    (game,) = load_project(write(lists=LISTS, more='profiles: [{id: v, name: V, values: {"<<": 2}}]')).games
    assert game.profiles[-1].values == {"<<": "2"}
