rules:
  - name: Iron Soul of Discipline
    kind: spell
    source: unit-data
    term: true
    group: onmyoji-spells
    facts: {Caster: "[[Kitsune Onmyoji]]", Range: Self, Attunement: "{attunement}"}
    figures: {attunement: 3, tenacious: 1}
    text: |
      For the rest of the Round, the caster's Regiment is Untouchable. If it has fewer Stands than it started with, it
      also has Tenacious {tenacious}.

  - name: Hesitation, Bane of Deeds
    kind: spell
    source: unit-data
    term: true
    group: onmyoji-spells
    facts: {Caster: "[[Kitsune Onmyoji]]", Range: "{range} inches", Attunement: "{attunement}, probably Scaling"}
    figures: {range: 14, attunement: 3, alone: 8, clash: 1}
    text: |
      For the rest of the Round, an enemy Regiment gains nothing from being Inspired. While it has no friend within
      {alone} inches, it also has −{clash} [[Clash]].

      The source marks this spell with a letter that probably stands for Scaling, but does not explain it.

  - name: Blossom in the Wind
    kind: spell
    source: unit-data
    term: true
    group: onmyoji-spells
    facts: {Caster: "[[Kitsune Onmyoji]]", Range: "{range} inches", Attunement: "{attunement}"}
    figures: {range: 14, attunement: 3, march: 1}
    text: |
      For the rest of the Round, an enemy Regiment loses Unstoppable, and must roll two dice for a [[Charge]] and keep
      the lower. In zonal terrain it also has −{march} [[March]].

  - name: Misery of Failure Envisioned
    kind: spell
    source: unit-data
    term: true
    group: onmyoji-spells
    facts: {Caster: "[[Kitsune Onmyoji]]", Range: "{range} inches", Attunement: "{attunement}"}
    figures: {range: 14, attunement: 3, resolve: 1, unactivated: 2}
    text: |
      For the rest of the Round, an enemy Regiment has −{resolve} Resolve, or −{unactivated} if it has yet to
      activate.

  - name: Repose in Healing Spring
    kind: spell
    source: unit-data
    term: true
    group: mahotsu-spells
    facts: {Caster: "[[Jorogumo Mahotsu]]", Range: "{range} inches", Attunement: "{attunement}"}
    figures: {range: 12, attunement: 4, wounds: 3}
    text: |
      A friendly Modular Regiment heals {wounds} wounds.

  - name: Honor, a Void of Self
    kind: spell
    source: unit-data
    term: true
    group: mahotsu-spells
    facts: {Caster: "[[Jorogumo Mahotsu]]", Range: "{range} inches", Attunement: "{attunement}"}
    figures: {range: 12, attunement: 4}
    text: |
      For the rest of the Round, an enemy is barred from Entourage Activation.

  - name: Dancing Shadows
    kind: spell
    source: unit-data
    term: true
    group: mahotsu-spells
    facts: {Caster: "[[Jorogumo Mahotsu]]", Range: "{range} inches", Attunement: "{attunement}"}
    figures: {range: 12, attunement: 4}
    text: |
      For the rest of the Round, a friendly Regiment has Counter-Attack and Parry.

  - name: Witness of the Void
    kind: spell
    source: unit-data
    term: true
    group: mahotsu-spells
    facts: {Caster: "[[Jorogumo Mahotsu]]", Range: "{range} inches", Attunement: "{attunement}"}
    figures: {range: 12, attunement: 4, defense: 1, most: 4}
    text: |
      For the rest of the Round, a friendly Regiment has +{defense} Defense, though this cannot raise it past {most}.
