# A figure named for a special rule grants that rule in the combat odds; a plus sign in the text makes it add.
options:
  - name: Way of the Kensei
    kind: discipline
    group: ka-disciplines
    faction: yoroni
    term: true
    tags: [discipline]
    costs: {points: 40}
    traits: {ideal: Ka}
    text: >-
      The bearer has Quicksilver Strike, and an enemy cannot refuse a Duel that the bearer calls.

  - name: Hannya
    kind: discipline
    group: ka-disciplines
    faction: yoroni
    term: true
    tags: [discipline]
    costs: {points: 30}
    traits: {ideal: Ka}
    figures: {terrifying: 1}
    text: >-
      The Regiment that the bearer has joined gains Terrifying {terrifying}.

  - name: Kenshibu Dancer
    kind: discipline
    group: ka-disciplines
    faction: yoroni
    term: true
    tags: [discipline]
    costs: {points: 15}
    traits: {ideal: Ka}
    text: >-
      When an enemy Regiment fails a Defense roll against one of the bearer’s hits, the wound counts as 2
      for Morale.

  - name: Unyielding Kata
    kind: discipline
    group: chi-disciplines
    faction: yoroni
    term: true
    tags: [discipline]
    costs: {points: 30}
    traits: {ideal: Chi}
    figures: {hardened: 1}
    text: >-
      The Regiment that the bearer has joined gains Hardened (+{hardened}).

  - name: Trial of hakari-ishi
    kind: discipline
    group: chi-disciplines
    faction: yoroni
    term: true
    tags: [discipline]
    costs: {points: 25}
    traits: {ideal: Chi}
    figures: {tenacious: 1}
    text: >-
      The Regiment that the bearer has joined gains Tenacious {tenacious}.

  - name: Takigyo Training
    kind: discipline
    group: chi-disciplines
    faction: yoroni
    term: true
    tags: [discipline]
    costs: {points: 20}
    traits: {ideal: Chi}
    figures: {hardened: 3}
    text: >-
      If the bearer’s Regiment spends every one of its Actions on a Pass, it has Hardened {hardened} until its next
      Activation is over.
    ruling: >-
      Together with Unyielding Kata this makes Hardened 4: a plain value sets a floor, and a value with a
      plus sign adds to it.

  - name: Gunbai
    kind: discipline
    group: fu-disciplines
    faction: yoroni
    term: true
    tags: [discipline]
    costs: {points: 30}
    traits: {ideal: Fu}
    text: >-
      The bearer gains Forward Force.

  - name: Hauchiwa
    kind: discipline
    group: fu-disciplines
    faction: yoroni
    term: true
    tags: [discipline]
    costs: {points: 20}
    traits: {ideal: Fu}
    text: >-
      Hindering terrain has no effect on the Regiment that the bearer has joined.

  - name: Horagai Master
    kind: discipline
    group: fu-disciplines
    faction: yoroni
    term: true
    tags: [discipline]
    costs: {points: 20}
    traits: {ideal: Fu}
    text: >-
      Every friendly Regiment within 10 inches of the bearer gains Unstoppable.

  - name: Kabuki
    kind: discipline
    group: sui-disciplines
    faction: yoroni
    term: true
    tags: [discipline]
    costs: {points: 30}
    traits: {ideal: Sui}
    text: >-
      When the bearer successfully casts a spell on a friendly Regiment, that Regiment may take the effect
      of the [[ideal-cards|Ideal Card]] that activates it this Round, whether or not the card matches.
    ruling: >-
      This applies to the Regiment’s own Activation later in the Round, not to that of a Character who has
      joined it. It still gains each effect only once.

  - name: Shamisen
    kind: discipline
    group: sui-disciplines
    faction: yoroni
    term: true
    tags: [discipline]
    costs: {points: 20}
    traits: {ideal: Sui}
    text: >-
      An enemy Regiment touching the bearer’s Regiment loses any special rules that its own side’s spells
      gave it.

  - name: Fudoshin
    kind: discipline
    group: sui-disciplines
    faction: yoroni
    term: true
    tags: [discipline]
    costs: {points: 10}
    traits: {ideal: Sui}
    text: >-
      Against enemy spells, a friendly Regiment within 10 inches of the bearer counts as 3 Stands larger for
      Scaling.

  - name: Purification Rites
    kind: discipline
    group: mu-disciplines
    faction: yoroni
    source: unit-data
    term: true
    tags: [discipline]
    costs: {points: 20}
    traits: {ideal: Mu}
    text: >-
      Allows the bearer an Entourage Activation, which the Yoroni otherwise lack.

  - name: Flow
    kind: discipline
    group: mu-disciplines
    faction: yoroni
    source: unit-data
    tags: [discipline]
    costs: {points: 15}
    traits: {ideal: Mu}
    text: >-
      The bearer’s Regiment does not block friendly line of sight.

  - name: Ofuda
    kind: discipline
    group: mu-disciplines
    faction: yoroni
    source: unit-data
    term: true
    tags: [discipline]
    costs: {points: 10}
    traits: {ideal: Mu}
    text: >-
      When a Mu card activates the bearer’s Regiment, it may use the effect of another Ideal instead.
