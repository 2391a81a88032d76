factions:
  - name: Yoroni
    text: >-
      An army of yokai and samurai spirits. It is commanded with [[ideal-cards]] in place of a card for
      each unit, and most of its Regiments are assembled Stand by Stand under the [[modular-regiments]].
    offers:
      - {id: characters, name: Characters, tagged: [character], own: [unit, character]}
    tallies:
      - {name: Ideal Cards, rule: ideal-cards, count: {of: [unit]}, by: ideal}

options:
  - id: ka-ideal
    name: Ka Ideal
    kind: choice
    faction: yoroni
    source: unit-data
    tags: [chosen-ideal]
    traits: {ideal: Ka}
    text: A [[daimyo]] may follow [[ka]], at no cost.
  - id: chi-ideal
    name: Chi Ideal
    kind: choice
    faction: yoroni
    source: unit-data
    tags: [chosen-ideal]
    traits: {ideal: Chi}
    text: A [[daimyo]] may follow [[chi]], at no cost.
  - id: fu-ideal
    name: Fu Ideal
    kind: choice
    faction: yoroni
    source: unit-data
    tags: [chosen-ideal]
    traits: {ideal: Fu}
    text: A [[daimyo]] may follow [[fu]], at no cost.
  - id: sui-ideal
    name: Sui Ideal
    kind: choice
    faction: yoroni
    source: unit-data
    tags: [chosen-ideal]
    traits: {ideal: Sui}
    text: A [[daimyo]] may follow [[sui]], at no cost.
