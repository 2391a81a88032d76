format: 1
name: Conquest
tagline: Miniatures wargame
order: 1
date: 2026-06-19
summary: >-
  The Yoroni faction for Conquest: The Last Argument of Kings, with every unit, spell and keyword, and
  scenarios with maps and a score keeper.
notice: Conquest belongs to Para Bellum Wargames. This reference is unofficial.
sources:
  - id: faction-rules
    kind: published
    name: The Yoroni faction rules
    date: 2026-10-04
    note: >-
      Covers army building, Ideal Cards, Modular Regiments and the Ka, Chi, Fu and Sui Disciplines, retold here in
      new words. It has no unit tables and no spells. Where it and a transcription differ, it wins.
  - id: unit-data
    kind: community
    name: Players' transcriptions of the Yoroni army list
    date: 2026-06-19
    note: >-
      From the public repositories ThePaintingBunny/Conquest (the "Wave and Thunder" update) and
      WoodRust/ConquestListAnalyser. The two agree on every stat line, price, Class and Ideal. Warband choices, the
      Mu Disciplines and the effects of spells and Supremacy Abilities rest on the first alone. No official army list
      was consulted, and whether anything has changed since this date is unknown.
  - id: core-rules
    kind: community
    name: Players' transcriptions of the core rules
    date: "2026"
    note: >-
      From the public repositories Calbrick22/Conquest-sim (the 2026 core rules and the 2025 tournament pack) and
      ThePaintingBunny/Conquest (its glossary). The order of play and of an attack rests mostly on the first. These
      are short definitions, not the whole rules, and the official rulebook was not consulted.
  - id: house
    kind: house
    name: This reference's own reading
    note: >-
      Where the rules are silent or can be read two ways, this reference picks a reading and marks it as a house
      ruling. Agree on these with your opponent or your event's organiser.
