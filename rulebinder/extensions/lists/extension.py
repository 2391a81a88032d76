"""Army lists: units, prices and limits as data, their datasheets, and the builder."""

from rulebinder.extensions.lists import offer_warnings, profile_warnings, search, sharding, site
from rulebinder.extensions.lists.comparing import ListParts
from rulebinder.extensions.lists.factions.menu import arranged
from rulebinder.extensions.lists.factions.overview import Overview
from rulebinder.extensions.lists.spreadsheets.tables import read_tables
from rulebinder.resources import styles_of
from rules_py import samples
from rules_py.extension import Block, CalculatorBlock, Command, Extension
from rules_py.limits import Condition
from rules_py.lists import faults
from rules_py.lists.faction_names import faction_names
from rules_py.lists.formats import PASTED_MODULE, ROSTER_MODULES, TEXT_MODULES, has_rosters, reads_other_texts
from rules_py.lists.game import ListGame
from rules_py.lists.model import ListRules, Option
from rules_py.lists.profile_tables import EMPHASIS
from rules_py.lists.samples import list_faults, sample_report


def _factions(game: ListGame) -> list[str]:
    return [each.id for each in game.factions]


def _columns(game: ListGame) -> list[str]:
    return [each.name for each in (*game.lists.stats, *game.lists.traits)] if game.lists else []


extension = Extension(
    name="lists",
    builds_on=("samples",),
    order=10,
    game=ListGame,
    checks={
        ListGame: faults.base_faults,
        ListRules: faults.shared_faults,
        Option: faults.option_faults,
        Condition: faults.condition_faults,
    },
    blocks={
        "faction": Block(
            settings={"id": _factions},
            required=("id",),
            on_paper=("blocks/faction.html", "on-paper/faction.html"),
        ),
        "factions": Block(),
        "forces": Block(),
        "shared-options": Block(),
        "unit-table": Block(settings={"faction": _factions}, needs="lists", explains=False),
    },
    calculators={
        "army": CalculatorBlock(
            calculator="rules_py.lists.builder.calculator:calculator",
            settings={"faction": _factions},
            needs="lists",
        )
    },
    arranges=arranged,
    warnings=lambda project, game: (
        *profile_warnings.warnings(project, game),
        *offer_warnings.warnings(project, game),
    ),
    search=search.items,
    commands={"list": Command("rulebinder.extensions.lists.command", "price and check army lists")},
    styles=styles_of("lists"),
    styles_if_shown={
        "if-shown/unit-compare.css": "rb-compare",
        "if-shown/unit-lists.css": 'class="rb-faction',
        "if-shown/unit-rows.css": "rb-units ",
    },
    book_styles="datasheets.css",
    draws=site.datasheet,
    groups_users=site.users_by_faction,
    on_site={"datasheets": site.datasheets, "builder": site.builder},
    on_book={
        "sheets": site.sheets,
        "add_url": site.add_url,
        "starting_costs": lambda book, option: site.sheets(book).starting_costs(option),
        "overview": lambda book, faction: Overview(book.game, site.sheets(book), faction),
        "faction_names": lambda book: book.game.derived(faction_names),
        "sample_report": lambda book, sample: sample_report(sample, book.game),
    },
    provides={samples.CHECK: {"picks": list_faults, "pasted": list_faults}},
    modules={
        **dict.fromkeys((*ROSTER_MODULES, EMPHASIS), has_rosters),
        **dict.fromkeys(TEXT_MODULES, lambda game: game.lists is not None),
        PASTED_MODULE: reads_other_texts,
        sharding.READER: sharding.is_sharded,
    },
    pack=sharding.shard,
    read_tables=read_tables,
    refers_to=site.refers_to,
    known_words=_columns,
    compared_by=ListParts,
)
