format: 1
name: Age of Heroes
tagline: Card deck and its games
order: 2
summary: >-
  Aqualon's 52-card deck of Staffs, Arrows, Swords and Gates, with its history and the rules of three games:
  Age of Heroes, Commanding Conquerors and Midas Creek Poker.
notice: The Age of Heroes deck and the world of Aqualon belong to their creator. This reference is unofficial, and its card art is original.
sources:
  - id: deck-rules
    kind: published
    name: The Age of Heroes deck and its games
  - id: house
    kind: house
    name: This reference's own reading
