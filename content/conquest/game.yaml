format: 1
name: Conquest
tagline: Miniatures wargame
order: 1
date: 2026-06-19
summary: >-
  The Yoroni faction for Conquest: The Last Argument of Kings, with every unit, spell and keyword.
notice: Conquest belongs to Para Bellum Wargames. This reference is unofficial.
sources:
  - id: faction-rules
    kind: published
    name: The Yoroni faction rules
    date: 2026-10-04
  - id: unit-data
    kind: community
    name: Players' transcriptions of the Yoroni army list
    date: 2026-06-19
  - id: core-rules
    kind: community
    name: Players' transcriptions of the core rules
    date: "2026"
  - id: house
    kind: house
    name: This reference's own reading
