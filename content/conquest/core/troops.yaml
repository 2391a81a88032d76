rules:
  - name: Stand
    source: core-rules
    group: troops
    text: |
      The basic playing piece: a base with its models, a stat line and a price. Regiments are built of Stands, and
      lose them one at a time.

  - name: Regiment
    source: core-rules
    group: troops
    text: |
      One or more Stands that activate, move and fight as a body.

  - name: Character
    source: core-rules
    group: troops
    aliases: [Character Stand]
    text: |
      A hero on a Stand of its own, who leads a Warband and usually joins one of its Regiments. A Character has one
      action when it activates.

  - name: Command Stand position
    source: core-rules
    group: troops
    text: |
      The Command Stand sits in the middle of the front rank and carries the Leader. It is the last Stand of its
      Regiment to be removed.

  - name: Infantry
    source: core-rules
    group: troops
    kind: type
    term: true
    figures: {size: 1}
    text: |
      The [[Type]] of troops on foot. Infantry are [[Size]] {size}.

  - name: Brute
    source: core-rules
    group: troops
    kind: type
    term: true
    figures: {size: 2}
    text: |
      The [[Type]] of hulking warriors, and of most Yoroni. Brutes are [[Size]] {size}.

  - name: Cavalry
    source: core-rules
    group: troops
    kind: type
    term: true
    figures: {size: 2}
    text: |
      The [[Type]] of mounted troops. Cavalry are [[Size]] {size}.

  - name: Chariot
    source: core-rules
    group: troops
    kind: type
    term: true
    figures: {size: 2}
    text: |
      The [[Type]] of war carts and their crews. Chariots are [[Size]] {size}.

  - name: Monster
    source: core-rules
    group: troops
    kind: type
    term: true
    figures: {size: 3, seizing: 3}
    text: |
      The [[Type]] of the largest creatures. A Monster is [[Size]] {size}, and counts as {seizing} Stands when
      [[Seizing]].

  - name: Size
    source: core-rules
    group: troops
    text: |
      How tall a Stand is for line of sight and Cover. Infantry are Size {infantry.size}, Brutes {brute.size}, Cavalry
      {cavalry.size}, Chariots {chariot.size} and Monsters {monster.size}.

  - name: Class
    source: core-rules
    group: troops
    text: |
      A Regiment's weight: Light, Medium or Heavy. Lighter troops reach the table sooner as [[Reinforcements]], but
      the lightest cannot hold ground.

  - name: Light
    source: core-rules
    group: troops
    kind: class
    term: true
    figures: {first: 1, automatic: 3, seizing: 0}
    text: |
      The [[Class]] that arrives first, from Round {first}, and without a roll in Round {automatic}. A Light Stand is
      worth {seizing} when [[Seizing]].

  - name: Medium
    source: core-rules
    group: troops
    kind: class
    term: true
    figures: {first: 2, automatic: 4, seizing: 1}
    text: |
      The [[Class]] of the main battle line. It arrives from Round {first}, and without a roll in Round {automatic}. A
      Medium Stand is worth {seizing} when [[Seizing]].

  - name: Heavy
    source: core-rules
    group: troops
    kind: class
    term: true
    figures: {first: 3, automatic: 5, seizing: 1}
    text: |
      The [[Class]] that arrives last, from Round {first}, and without a roll in Round {automatic}. A Heavy Stand is
      worth {seizing} when [[Seizing]].

  - name: Arcs
    source: core-rules
    group: troops
    text: |
      Lines drawn outward at 45 degrees from a Regiment's corners divide the table into its front, its two flanks and
      its rear.

  - name: Unengaged
    source: core-rules
    group: troops
    term: true
    text: |
      Touching no enemy, not even corner to corner.
