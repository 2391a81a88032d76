"""Scenarios as data: their maps, their pages and the score keeper."""

import re
from collections.abc import Iterator
from html import escape

from rulebinder.project import Page, Project
from rulebinder.render.site import Site
from rulebinder.resources import styles_of
from rules_py.extension import Block, CalculatorBlock, Extension, MadePage
from rules_py.names import slug
from rules_py.play.parts import PART
from rules_py.scenarios import geometry
from rules_py.scenarios.faults import scenario_faults
from rules_py.scenarios.model import Scenario, ScenarioGame
from rules_py.wording import say

#: Scenarios follow the written pages of their section.
_ORDER = 5_000
_SHOWN = re.compile(r'^::\s*scenario\s+id=["“]?([^\s"”]+)', re.MULTILINE)


def _ids(game: ScenarioGame) -> list[str]:
    return [each.id for each in game.scenarios]


def _pages(project: Project, game: ScenarioGame) -> Iterator[MadePage]:
    """A page for each scenario that no written page shows."""
    shown = {each for page in project.pages if page.game == game.id for each in _SHOWN.findall(page.body)}
    heading = say("Keep score")
    # The map and the rules fill several screens of a phone.
    button = f'<a class="rb-button rb-button--primary" href="#{slug(heading)}">{escape(heading)}</a>'
    way = f'<p class="rb-no-print">{button}</p>'
    for each in game.scenarios:
        if each.id not in shown:
            yield MadePage(
                path=f"scenarios/{each.id}.html",
                title=each.name,
                summary=say("The map, the rules and a score keeper."),
                section=say("Scenarios"),
                order=_ORDER + each.order,
                body=f"{way}\n\n:: scenario id={each.id}\n\n"
                f"## {heading}\n\n:: calculator score scenario={each.id}\n",
                entry=each.id,
            )


def _page_of(site: Site, game_id: str, scenario_id: str) -> Page:
    return next(page for page in site.pages(game_id) if scenario_id in _SHOWN.findall(page.body))


extension = Extension(
    name="scenarios",
    builds_on=("lists", "play"),
    order=50,
    game=ScenarioGame,
    checks={Scenario: scenario_faults},
    blocks={
        "scenario": Block(settings={"id": _ids}, required=("id",), needs="scenarios"),
        "scenarios": Block(needs="scenarios"),
        "terrain": Block(needs="terrain"),
    },
    calculators={
        "score": CalculatorBlock(
            calculator="rules_py.scenarios.keeper.calculator:calculator",
            settings={"scenario": _ids},
            needs="scenarios",
        )
    },
    provides={PART: {"scenario": "rules_py.scenarios.keeper.part:part"}},
    modules={"rules_py.scenarios.keeper.part": lambda game: "scenario" in game.play.parts},
    modules_for="play",
    pages=_pages,
    styles=styles_of("scenarios"),
    on_site={"scenario_page": _page_of, "geometry": geometry},
)
