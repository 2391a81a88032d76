"""The blocks that draw scenarios and terrain, and the page that each scenario gets."""

import re
from collections.abc import Iterator, Mapping

from rulebinder.project import Page, Place, Project
from rules_py.calculators import MODULES
from rules_py.game import Game
from rules_py.names import did_you_mean

#: The field of the game that each block draws.
SCENARIO_BLOCKS = {"scenario": "scenarios", "scenarios": "scenarios", "terrain": "terrain"}
#: Scenarios follow the written pages of their section.
SCENARIO_ORDER = 5_000
_SHOWN = re.compile(r'^::\s*scenario\s+id=["“]?([^\s"”]+)', re.MULTILINE)


def scenario_block_mistakes(name: str, args: Mapping[str, str], game: Game | None) -> Iterator[str]:
    """What is wrong with a call of one of `SCENARIO_BLOCKS`."""
    if game is None or not getattr(game, SCENARIO_BLOCKS[name]):
        yield f"“:: {name}” belongs on a page of a game that has “{SCENARIO_BLOCKS[name]}”."
        return
    for key in args.keys() - ({"id"} if name == "scenario" else set()):
        yield f"“:: {name}” has no setting “{key}”."
    known = [scenario.id for scenario in game.scenarios]
    if name == "scenario" and "id" not in args:
        yield "“:: scenario” needs id=."
    elif name == "scenario" and args["id"] not in known:
        yield f"{game.name} has no scenario “{args['id']}”.{did_you_mean(args['id'], known)}"


def shown_scenarios(page: Page) -> list[str]:
    """The ids of the scenarios that a page draws in full."""
    return _SHOWN.findall(page.body)


def scenario_pages(project: Project) -> Iterator[Page]:
    """A page for each scenario that no written page shows."""
    shown = {(page.game, each) for page in project.pages for each in shown_scenarios(page)}
    for game in project.games:
        for scenario in game.scenarios:
            if (game.id, scenario.id) in shown:
                continue
            body = f":: scenario id={scenario.id}\n"
            if "score" in MODULES:
                body += f"\n## Keep score\n\n:: calculator score scenario={scenario.id}\n"
            yield Page(
                game=game.id,
                path=f"{game.id}/scenarios/{scenario.id}.html",
                title=scenario.name,
                summary="The map, the rules and a score keeper.",
                section="Scenarios",
                order=SCENARIO_ORDER + scenario.order,
                body=body,
                place=project.places.get((game.id, scenario.id), Place(f"content/{game.id}/game.yaml")),
            )
