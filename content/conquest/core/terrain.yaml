rules:
  - name: Cover
    kind: terrain rule
    group: terrain
    source: core-rules
    term: true
    text: |
      Halve the dice of a Barrage, rounding up, when it passes through this terrain, or when its target is wholly
      inside and no larger in [[Size]] than the terrain.

  - name: Elevated
    kind: terrain rule
    group: terrain
    source: core-rules
    term: true
    text: |
      Stands on this terrain add its [[Size]] to their own.

  - name: Hindering
    kind: terrain rule
    group: terrain
    source: core-rules
    term: true
    text: |
      If half or more of a Regiment's Stands [[Charge]] through this terrain, it makes no Impact attacks. A Medium or
      Heavy Regiment also loses Inspired.

  - name: Impassable
    kind: terrain rule
    group: terrain
    source: core-rules
    term: true
    text: |
      Nothing can enter this terrain.

  - name: Obstructing
    kind: terrain rule
    group: terrain
    source: core-rules
    term: true
    text: |
      This terrain blocks line of sight when its [[Size]] is at least that of both the viewer and the target.

  - name: Traversable
    kind: terrain rule
    group: terrain
    source: core-rules
    term: true
    text: |
      The definition is unknown: no source at hand gives one.
    ruling: |
      Going by its name, this terrain can be entered.

  - name: Water
    kind: terrain rule
    group: terrain
    source: core-rules
    term: true
    figures: {clash: 1, least: 1}
    text: |
      A Regiment with half or more of its Stands in this terrain has −{clash} [[Clash]], to a minimum of {least}.
