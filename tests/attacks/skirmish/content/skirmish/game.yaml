# A made-up game for the attack calculator. A stored link and save rest on its ids and figures.
format: 1
name: Skirmish
sources: [{id: book, kind: house, name: A test}]
rules: [{name: Fight, text: "Roll to hit, and then to save."}]
factions: [{name: Guards}, {name: Raiders}]
lists:
  costs: [{id: points, name: Points, short: pts}]
  offer_rule: fight
  categories: [{tag: list, offers: [{id: units, name: Units, tagged: [unit]}]}]
units:
  - name: Archers
    faction: guards
    tags: [unit]
    costs: {points: 50}
    size: 6
    profiles:
      - {name: Archer, kind: Model, values: {Save: 5+, Life: "1"}}
      - {name: Bow - volley, kind: Ranged, values: {Dice: "2", Hit: 4+, Harm: "1"}}
      - {name: Bow - aimed, kind: Ranged, values: {Dice: "1", Hit: 3+, Harm: "3"}}
      - {name: Knife, kind: Melee, values: {Dice: "1", Hit: 5+, Harm: "1"}}
  - name: Ballista
    faction: guards
    tags: [unit, engine]
    costs: {points: 20}
    size: 1
    profiles:
      - {name: Ballista, kind: Model, values: {Save: 4+, Life: "4"}}
      - {name: Bolt, kind: Ranged, values: {Dice: "3", Hit: 3+, Harm: "3", Keywords: Skewer}}
  - name: Wolves
    faction: raiders
    tags: [unit]
    costs: {points: 40}
    size: 20
    profiles:
      - {name: Wolf, kind: Model, values: {Save: 7+, Life: "1"}}
      - {name: Teeth, kind: Melee, values: {Dice: "1", Hit: 4+, Harm: "1"}}
  - name: Troll
    faction: raiders
    tags: [unit]
    costs: {points: 80}
    size: 1
    profiles:
      - {name: Troll, kind: Model, values: {Save: 4+, Life: "18"}}
      - {name: Club, kind: Melee, values: {Dice: D6, Hit: 3+, Harm: "2"}}
attack:
  weapons: [Ranged, Melee]
  leaders: [engine]
  wounds: target.Life
  steps:
    - {id: dice, name: Dice, rule: fight, does: dice, amount: weapon.Dice}
    - {id: hit, name: Hits, rule: fight, does: roll, needs: weapon.Hit}
    - {id: save, name: Unsaved, rule: fight, does: save, needs: target.Save}
    - {id: harm, name: Harm, rule: fight, does: damage, amount: weapon.Harm}
  switches: [{id: cover, name: Cover}, {id: charged, name: Charged}]
  effects:
    - {when: weapon has 'Ranged' and cover, step: hit, add: -1}
    - {weapon: [Lance], when: charged, step: hit, add: 1}
