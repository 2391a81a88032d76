rules:
  - name: March
    kind: characteristic
    source: core-rules
    text: |
      **M** on a stat line: how many inches the Stand covers in a March action. It also counts toward a [[Charge]].
      March is the one action that may be repeated in an activation.

  - name: Volley
    kind: characteristic
    source: core-rules
    figures: {rapid: 6}
    text: |
      **V** on a stat line: a shot hits on this number or less. A Volley action is a round of shooting with Barrage,
      and causes no Morale test. A Volley of {rapid} or more also grants Rapid Volley.

  - name: Clash
    kind: characteristic
    source: core-rules
    figures: {relentless: 6}
    text: |
      **C** on a stat line: a close combat or Impact attack hits on this number or less. A Clash action is a round of
      blows against an enemy in contact. A Clash of {relentless} or more also grants Relentless Blows.

  - name: Attacks
    kind: characteristic
    source: core-rules
    text: |
      **A** on a stat line: the dice that a Stand rolls in a [[Clash]] when it touches the enemy. Every other Stand of
      the Regiment rolls one.

  - name: Wounds
    kind: characteristic
    source: core-rules
    text: |
      **W** on a stat line: how many wounds it takes to remove the Stand.

  - name: Resolve
    kind: characteristic
    source: core-rules
    term: true
    text: |
      **R** on a stat line: the Stand's nerve. Each die of a Morale test passes on this number or less.

  - name: Defense
    kind: characteristic
    source: core-rules
    term: true
    aliases: [Defence]
    text: |
      **D** on a stat line: the Stand's armour. A hit is saved on this number or less, once Cleave, Armor Piercing or
      Brutal Impact has been taken off. Use Evasion instead if that is higher.

  - name: Evasion
    kind: characteristic
    source: core-rules
    term: true
    text: |
      **E** on a stat line: a save that Cleave, Armor Piercing and Brutal Impact cannot lower. Roll against it or
      against Defense, whichever ends up higher.
