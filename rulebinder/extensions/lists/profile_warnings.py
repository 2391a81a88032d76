"""The names in a game's profile that match nothing, as after a slip or an update of the data."""

from collections.abc import Collection, Iterable, Iterator

from rulebinder.decoding import decode
from rulebinder.project import Mistake, Place, Project
from rules_py.game import Game
from rules_py.lists.game import ListGame
from rules_py.lists.game_profile import GameProfile, matches
from rules_py.lists.model import Category, Offer, Option, written_offers
from rules_py.names import did_you_mean


def warnings(project: Project, game: Game) -> Iterator[Mistake]:
    """Those of a game that was written by hand. The importer tells those of its own games."""
    if not game.is_imported:
        yield from unmatched(project, game)


def unmatched(project: Project, game: Game, but: Collection[str] = ()) -> Iterator[Mistake]:
    """A warning for each such name, at its line."""
    if not isinstance(game, ListGame) or game.game_profile == GameProfile():
        return
    for field, what, patterns, names in _named(game):
        for pattern in patterns:
            if pattern not in but and not any(matches(name, (pattern,)) for name in names):
                hint = did_you_mean(pattern, names)
                message = f"“{pattern}” under “{field}” matches no {what}.{hint}"
                yield Mistake(_place(project, game, field, pattern), message, "warning")


def _named(game: ListGame) -> Iterator[tuple[str, str, Iterable[str], Collection[str]]]:
    profile, index = game.game_profile, game.list_index
    options, categories = index.options.values(), tuple(index.categories.values())
    offers = list(written_offers(options, categories, game.offers))
    holders: list[Option | Category | Offer] = [*options, *categories, *offers]
    profiles = [*game.profiles, *(one for each in holders for one in each.profiles)]
    headings = {each.name for each in categories}
    choices = {each.name for each in options} | {each.name for each in offers}
    factions = {each.name for each in game.factions}
    abilities = {each.name for each in profiles} | {each.name for each in game.rules} | headings
    yield "configuration", "heading or choice", profile.configuration, choices | headings
    for field in ("setup", "limits", "army_rules", "detachments"):
        yield field, "choice", getattr(profile, field), choices
    yield "stat_kinds", "kind of profile", profile.stat_kinds, {each.kind for each in profiles}
    yield "abilities", "ability", [n for each in profile.ability_stats for n in each.abilities], abilities
    yield "groups", "faction", [name for each in profile.groups.values() for name in each], factions
    yield "short_names", "faction", profile.short_names, factions


def _place(project: Project, game: Game, *words: str) -> Place:
    """A project keeps no lines but its entries', so the words are looked for, each after the last."""
    for path in sorted(project.data[game.id], key=lambda each: each.stem != "profile"):
        text = decode(path.read_bytes())
        if (at := text.find("game_profile")) >= 0:
            for word in words:
                at = max(at, text.find(word, at))
            file = path.relative_to(project.root) if path.is_relative_to(project.root) else path
            return Place(file.as_posix(), text.count("\n", 0, at) + 1)
    return project.place_of(game)
