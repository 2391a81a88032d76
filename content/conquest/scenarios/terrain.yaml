terrain:
  - name: Hill
    id: hill
    group: terrain-pieces
    source: scenarios
    width: 6
    length: 8
    size: 2
    keywords: [elevated, obstructing]
    text: |
      A piece of {width} by {length} inches and [[Size]] {size}. It is [[Elevated]] and [[Obstructing]].

  - name: Structure
    id: structure
    group: terrain-pieces
    source: scenarios
    width: 6
    length: 8
    size: 2
    keywords: [impassable, obstructing]
    text: |
      A piece of {width} by {length} inches and [[Size]] {size}. It is [[Impassable]] and [[Obstructing]].

  - name: Forest
    id: forest
    group: terrain-pieces
    source: scenarios
    width: 6
    length: 10
    size: 3
    keywords: [traversable, hindering, cover]
    text: |
      A piece of {width} by {length} inches and [[Size]] {size}. It is [[Traversable]], [[Hindering]] and [[Cover]].

  - name: Pond
    id: pond
    group: terrain-pieces
    source: scenarios
    width: 6
    length: 10
    size: 0
    keywords: [traversable, water, hindering]
    text: |
      A piece of {width} by {length} inches and [[Size]] {size}. It is [[Traversable]], [[Water]] and [[Hindering]].

  - name: Field
    id: field
    group: terrain-pieces
    source: scenarios
    width: 6
    length: 8
    size: 1
    keywords: [traversable, cover]
    text: |
      A piece of {width} by {length} inches and [[Size]] {size}. It is [[Traversable]] and [[Cover]].

  - name: Boulder
    id: boulder
    group: terrain-pieces
    source: scenarios
    width: 6
    length: 6
    size: 4
    keywords: [impassable, obstructing]
    text: |
      A piece of {width} by {length} inches and [[Size]] {size}. It is [[Impassable]] and [[Obstructing]].

rules:
  - name: Substitute terrain
    id: substitute-terrain
    group: terrain-placing
    source: scenarios
    figures: {long: 5, short: 3, stands: 3}
    text: |
      If you lack a listed piece, use the nearest in footprint that you own. Keep it to {long} by {short} inches or
      more, so that {stands} Stands of one rank fit inside, as they must to take Cover in a Forest.
    ruling: |
      The piece may lie either way: its longer side is at least {long} inches, and its shorter side at least {short}.

  - name: Terrain spacing
    id: terrain-spacing
    group: terrain-placing
    source: scenarios
    figures: {gap: 9}
    text: |
      Where your pieces do not fit the map, shift them so that they stand {gap} inches apart.
    ruling: |
      That is a minimum, measured from edge to edge.
