"""BattleScribe data from nested mappings, and a player who edits a list of it by BattleScribe's ids."""

from xml.etree.ElementTree import Element, SubElement

from rulebinder.extensions.battlescribe.data import DataFile, DataSet
from rulebinder.extensions.battlescribe.translate import translate
from rules_py.lists import edits, engine
from rules_py.lists.army import ROOT
from rules_py.lists.formats.roster_ids import Menu, RosterIds
from rules_py.lists.variants import LINK


def element(tag, fields):
    """A list is a child that holds elements named by its singular; anything else is an attribute."""
    made = Element(tag)
    for name, value in fields.items():
        if isinstance(value, list):
            singular = name.removeprefix("shared").replace("ies", "ys")[:-1]
            SubElement(made, name).extend(element(singular[0].lower() + singular[1:], v) for v in value)
        elif name == "description":
            SubElement(made, name).text = value
        elif (tag, name) == ("characteristic", "value"):
            made.text = str(value)
        else:
            made.set(name, str(value).lower() if isinstance(value, bool) else str(value))
    return made


def translated(system, *catalogues):
    files = [DataFile(each["id"], element("catalogue", {"name": each["id"], **each})) for each in catalogues]
    root = element("gameSystem", {"id": "system", "name": "System", **system})
    return translate(DataSet(DataFile("system", root), tuple(files)))


class Player:
    """Each method that adds gives the key of what it added."""

    def __init__(self, game, catalogue=""):
        self.game = game
        self.army = edits.new_list(game, self._faction(catalogue))

    @property
    def report(self):
        return engine.check_current(self.game, self.army)

    def add_force(self, code, parent=ROOT, catalogue=""):
        key = edits.next_key(self.army)
        node = self.report.nodes[parent]
        faction = self._faction(catalogue) if catalogue else node.faction
        holder = node.option if node.parent else self.game.list_index.option(faction)
        offered = (each for offer in holder.offers for each in node.choices(offer))
        force = next(each.id for each in offered if each.force and code in each.code.split(LINK))
        self.army = edits.add_force(self.game, self.army, parent, force, faction)
        return key

    def add(self, parent, code):
        node = self.report.nodes[parent]
        offered = [(offer.id, option) for offer in node.offers for option in node.choices(offer)]
        if LINK in code:
            # A whole id says which of several links to a group is meant.
            place = Menu(node, node.layout).find(RosterIds(code, ""), "", force=False)
            offer, choice = place.group.offer.id, place.option.id
        else:
            offer, choice = next((o, each.id) for o, each in offered if code in each.code.split(LINK))
        self.army = edits.add(self.game, self.army, parent, offer, choice)
        return [each.key for each in self.report.nodes[parent].taken(offer) if each.option.id == choice][-1]

    def _faction(self, code):
        return next(each.id for each in self.game.factions if code in ("", each.code))
