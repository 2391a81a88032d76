sources:
  - id: scenarios
    kind: published
    name: The New Scenarios rules
    note: >-
      Five scenarios and the terrain footprints, retold here in new words. The copy at hand has no date and no
      diagrams, and a few of its words are lost.
  - id: scenario-layouts
    kind: community
    name: A player's transcription of the scenario diagrams
    date: "2026"
    note: >-
      From the public repository Calbrick22/Conquest-sim, whose author read the positions off the official diagrams.
      The number and size of the zones agree with the published text. Terrain positions are estimates. It also
      supplies the words that are lost from Break the Line.

rules:
  - name: Victory Points
    id: victory-points
    group: scenario-basics
    source: scenarios
    text: |
      The score of a battle, VP for short. Both players add up what the scenario awards them in the Victory Phase of
      every [[Round]].
    ruling: |
      Scoring starts in the first Round, since these scenarios name no later start. A kill scores once, in the Round
      in which it happens. A scenario's awards all add together. The score keeper has a setting for the tournament
      pack's later start.

  - name: Winning a battle
    id: winning-a-battle
    group: scenario-basics
    source: scenarios
    text: |
      When the scenario's last Round is over, whoever has more [[victory-points|Victory Points]] wins.
    ruling: |
      Equal scores are a draw. A battle never ends early, even when an army is wiped out.

  - name: Friendly zones and territories
    id: friendly-zones
    group: scenario-basics
    source: scenarios
    text: |
      On a map, red zones and territories are friendly to Player 1, and blue ones to Player 2.
    ruling: |
      The core rules on [[Seizing]] keep you from seizing a zone that is friendly to you. They are known only from a
      transcription, so the score keeper has a setting that lifts the ban.
