format: 1
name: Skirmish
sources: [{id: book, kind: published, name: The book}]
rules: [{name: Muster}, {name: Cleave, term: true, parameter: true}]
factions: [{name: Marsh Folk, id: marsh, offers: [{id: units, name: Units, tagged: [core]}]}]
options: [{name: Levy, tags: [core]}]
lists:
  offer_rule: muster
  costs: [{id: points, name: Points, short: pts}]
  stats: [{id: move, name: Movement, short: M}, {id: save, name: Armour save, short: Sv}]
  traits: [{id: class, name: Class, values: [Light, Heavy]}]
