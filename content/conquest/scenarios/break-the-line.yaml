scenarios:
  - name: Break the Line
    id: break-the-line
    group: scenarios
    source: scenarios
    order: 5
    rounds: 10
    holding: seizing
    ending: winning-a-battle
    text: |
      Drive your picked Regiments through to the enemy's edge of the table, and stop theirs from reaching yours. The
      battle lasts {rounds} Rounds.
    layout:
      source: scenario-layouts
      approximate: true
      note: Terrain positions are estimates, and the direction in which a piece is turned is unchecked.
      width: 72
      depth: 48
      zones:
        - {id: a, x: 12, y: 24, diameter: 6}
        - {id: b, x: 36, y: 24, diameter: 6}
        - {id: c, x: 60, y: 24, diameter: 6}
      territories:
        - {side: 1, x: 0, y: 0, width: 72, depth: 6}
        - {side: 2, x: 0, y: 42, width: 72, depth: 6}
      terrain:
        - {piece: structure, x: 52, y: 41.5, twin: true}
        - {piece: forest, x: 29, y: 39.5, twin: true}
        - {piece: pond, x: 11, y: 24.5, angle: -30, twin: true}
        - {piece: hill, x: 36, y: 24}
    marks:
      - name: Linebreaker Regiments
        id: linebreaker-regiments
        group: break-the-line
        source: scenarios
        label: Linebreaker
        by: owner
        most: 2
        on: regiment
        not_classes: [light]
        text: |
          As the battle begins, each player names {most} of their own Regiments that are able to [[seizing|seize]].
          They lose [[Fly]]. The title has nothing to do with the [[linebreaker|special rule of the same name]].
        ruling: |
          The name of the rule that they lose is missing from the copy at hand; Fly comes from a player's
          transcription. Any Regiment that is not Light counts as able to seize. An army with too few names those that
          it has, and gets nothing in return.
    kills:
      - {id: regiment}
    states:
      - {id: through, name: unengaged in enemy territory, mark: linebreaker-regiments}
    scoring:
      - name: Zone seized
        id: break-the-line-zone
        group: break-the-line
        source: scenarios
        points: 2
        per: zone
        text: |
          {points} VP for each zone that you [[seizing|seize]].
      - name: Regiment destroyed
        id: break-the-line-regiment
        group: break-the-line
        source: scenarios
        points: 1
        per: kill
        of: regiment
        text: |
          {points} VP for each enemy [[Regiment]] destroyed this Round.
      - name: Linebreaker destroyed
        id: break-the-line-linebreaker-destroyed
        group: break-the-line
        source: scenarios
        points: 3
        per: kill
        mark: linebreaker-regiments
        text: |
          {points} VP more if that Regiment was a [[linebreaker-regiments|Linebreaker]].
        ruling: |
          The last word is missing from the copy at hand, and comes from a player's transcription.
      - name: Breakthrough
        id: break-the-line-breakthrough
        group: break-the-line
        source: scenarios
        points: 5
        per: state
        state: through
        text: |
          {points} VP for each [[linebreaker-regiments|Linebreaker]] of yours that is Unengaged in the enemy's
          territory.
        ruling: |
          A word is missing from the copy at hand. As in a player's transcription, each of the named Regiments scores
          this, in every Round, and no other does.
    settings:
      - {id: late-start, name: Zones start to score as in the tournament pack, rule: objective-zone, zones_from: first}
      - id: flat-breakthrough
        name: A Breakthrough scores only once a Round
        rule: break-the-line-breakthrough
        most_per_round: {break-the-line-breakthrough: 1}
