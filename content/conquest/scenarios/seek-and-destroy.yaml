scenarios:
  - name: Seek and Destroy
    id: seek-and-destroy
    group: scenarios
    source: scenarios
    order: 1
    rounds: 10
    holding: seizing
    friendly_ban: seizing
    ending: winning-a-battle
    text: |
      Single out the enemy's best Regiments and hunt them down, while your own marked troops earn extra for every zone
      and kill. The battle lasts {rounds} Rounds.
    layout:
      source: scenario-layouts
      approximate: true
      note: Terrain positions are estimates, and the direction in which a piece is turned is unchecked.
      width: 72
      depth: 48
      zones:
        - {id: a, x: 12, y: 12, diameter: 6, friendly: 1}
        - {id: b, x: 60, y: 12, diameter: 6, friendly: 1}
        - {id: c, x: 24, y: 24, diameter: 6}
        - {id: d, x: 48, y: 24, diameter: 6}
        - {id: e, x: 12, y: 36, diameter: 6, friendly: 2}
        - {id: f, x: 60, y: 36, diameter: 6, friendly: 2}
      terrain:
        - {piece: field, x: 16.5, y: 39, twin: true}
        - {piece: forest, x: 64.5, y: 39, twin: true}
        - {piece: boulder, x: 38.5, y: 44, twin: true}
        - {piece: pond, x: 48, y: 27, twin: true}
    marks:
      - name: Chosen Regiments
        id: chosen-regiments
        group: seek-and-destroy
        source: scenarios
        label: Chosen Regiment
        by: opponent
        most: 3
        on: regiment
        not_classes: [light]
        text: |
          Ahead of the first Supremacy Phase, each player picks up to {most} enemy Regiments that are not Light. These
          are Chosen: mark them so that both players can tell.
        ruling: |
          “Your” Chosen Regiments are those of your own army, which your opponent picked. Characters cannot be Chosen.
    kills:
      - {id: regiment}
    scoring:
      - name: Zone seized
        id: seek-and-destroy-zone
        group: seek-and-destroy
        source: scenarios
        points: 2
        per: zone
        text: |
          {points} VP for each zone that you [[seizing|seize]].
      - name: Zone seized by Chosen
        id: seek-and-destroy-chosen-zone
        group: seek-and-destroy
        source: scenarios
        points: 2
        per: zone
        with_mark: chosen-regiments
        text: |
          {points} VP more for each zone that you seize with your [[chosen-regiments|Chosen Regiments]].
        ruling: |
          A zone earns this once, however many Chosen stand in it, and each Chosen Regiment earns it for one zone.
      - name: Regiment destroyed
        id: seek-and-destroy-regiment
        group: seek-and-destroy
        source: scenarios
        points: 1
        per: kill
        of: regiment
        text: |
          {points} VP for each enemy [[Regiment]] destroyed this Round.
      - name: Kill by Chosen
        id: seek-and-destroy-kill-by-chosen
        group: seek-and-destroy
        source: scenarios
        points: 1
        per: kill
        of: regiment
        with_mark: chosen-regiments
        text: |
          {points} VP more for each Regiment that one of your Chosen destroys.
        ruling: |
          This is earned for every such kill, and adds to the other awards for it.
      - name: Chosen destroyed
        id: seek-and-destroy-chosen-destroyed
        group: seek-and-destroy
        source: scenarios
        points: 3
        per: kill
        mark: chosen-regiments
        text: |
          {points} VP more for each enemy Chosen Regiment destroyed.
      - name: Missing Chosen
        id: seek-and-destroy-missing-chosen
        group: seek-and-destroy
        source: scenarios
        points: 3
        per: shortfall
        mark: chosen-regiments
        text: |
          {points} VP for each Regiment by which the enemy list falls short of {chosen-regiments.most} that could be
          Chosen. Against one Heavy Regiment in an otherwise Light army, you mark the Heavy one and score this twice.
        ruling: |
          The amount follows the published example, which leaves out the award for an ordinary kill. It is scored
          once, before the first Round. Picking fewer than you could earns nothing.
    settings:
      - {id: late-start, name: Zones start to score as in the tournament pack, rule: objective-zone, zones_from: first}
      - {id: own-zones, name: Players may seize their own friendly zones, rule: friendly-zones, hold_friendly: true}
      - id: one-chosen-kill
        name: A kill by Chosen earns its bonus once a Round
        rule: seek-and-destroy-kill-by-chosen
        most_per_round: {seek-and-destroy-kill-by-chosen: 1}
