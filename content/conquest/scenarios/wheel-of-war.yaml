scenarios:
  - name: Wheel of War
    id: wheel-of-war
    group: scenarios
    source: scenarios
    order: 2
    rounds: 10
    holding: seizing
    ending: winning-a-battle
    text: |
      The most valuable zone circles the table, and only ground scores. The battle lasts {rounds} Rounds.
    layout:
      source: scenario-layouts
      approximate: true
      note: Terrain positions are estimates, and the direction in which a piece is turned is unchecked.
      width: 72
      depth: 48
      zones:
        - {id: 1, x: 36, y: 12, diameter: 6, order: 1}
        - {id: 2, x: 18, y: 24, diameter: 6, order: 2}
        - {id: 3, x: 36, y: 36, diameter: 6, order: 3}
        - {id: 4, x: 54, y: 24, diameter: 6, order: 4}
      terrain:
        - {piece: hill, x: 12, y: 35, angle: -25, twin: true}
        - {piece: field, x: 31.5, y: 39, twin: true}
        - {piece: forest, x: 54.5, y: 32.5, angle: 25, twin: true}
        - {piece: boulder, x: 36, y: 24}
    rules:
      - name: Rolling for Player 1
        id: rolling-for-player-1
        group: wheel-of-war
        source: scenarios
        text: |
          Ahead of the first Supremacy Phase, roll off with a die each. Whoever wins is Player 1.
        ruling: |
          The higher roll wins. Roll again on a tie.
    moving_zones:
      - name: Priority Zone
        id: priority-zone
        group: wheel-of-war
        source: scenarios
        start: 1
        step: 1
        text: |
          In the first Round, the zone nearest Player 1 has priority. As each later Round begins, priority passes
          {step} zone clockwise. Keep a token on the zone that has it.
    scoring:
      - name: Zone seized
        id: wheel-of-war-zone
        group: wheel-of-war
        source: scenarios
        points: 2
        per: zone
        text: |
          {points} VP for each zone that you [[seizing|seize]].
      - name: Many zones seized
        id: wheel-of-war-many-zones
        group: wheel-of-war
        source: scenarios
        points: 2
        per: zone
        at_least: 3
        text: |
          {points} VP more if you seize at least {at_least} zones.
      - name: Priority Zone seized
        id: wheel-of-war-priority
        group: wheel-of-war
        source: scenarios
        points: 2
        per: zone
        moving: priority-zone
        text: |
          {points} VP more if you seize the [[Priority Zone]].
    settings:
      - {id: late-start, name: Zones start to score as in the tournament pack, rule: objective-zone, zones_from: first}
