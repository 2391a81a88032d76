rules:
  - name: Supremacy Ability
    kind: rule
    source: unit-data
    term: true
    aliases: [Supremacy Abilities]
    text: |
      A power that your army gains from its choice of Warlord. Every Yoroni one is tied to an Ideal Card and has two
      parts. The passive part works once a Round, on a unit activated by that card. The [[Activated]] part opens the
      card's benefit to all friendly Regiments, of any Ideal, for one Round.
    ruling: |
      The sources give the passive part no timing tag. It is taken to be [[Always Active]]; players may agree on
      [[Battlefield]] instead. It changes an effect, so it needs a card that would grant one, and it goes to the
      Regiment that would gain that effect.

  - name: Lord of Roaring Flames
    kind: supremacy ability
    source: unit-data
    term: true
    facts: {Warlord: "[[Daimyo]]", Card: The Daimyo's own Ideal, Passive adds: Glorious Charge}
    text: |
      **Passive, once a Round:** a unit activated by a card of the Daimyo's Ideal gains Glorious Charge as well as the
      card's effect.

      **Activated, once a battle:** for one Round, cards of the Daimyo's Ideal benefit every friendly Regiment that
      they activate, whatever its Ideal.

  - name: Lord of the Eternal Mountain
    kind: supremacy ability
    source: unit-data
    term: true
    facts: {Warlord: "[[Oyabun]]", Card: Chi, Passive gives: "Hardened (+{hardened}) and Oblivious"}
    figures: {hardened: 1}
    text: |
      **Passive, once a Round:** a unit activated by a Chi card gains Hardened (+{hardened}) and Oblivious instead of
      the card's effect.

      **Activated, once a battle:** for one Round, Chi cards benefit every friendly Regiment that they activate,
      whatever its Ideal.

  - name: Mistress of Azure Gales
    kind: supremacy ability
    source: unit-data
    term: true
    facts: {Warlord: "[[Kitsune Bakasu]]", Card: Fu, Passive gives: Fluid Formation}
    text: |
      **Passive, once a Round:** a unit activated by a Fu card gains Fluid Formation instead of the card's effect.

      **Activated, once a battle:** for one Round, Fu cards benefit every friendly Regiment that they activate,
      whatever its Ideal.

  - name: Mistress of Winsome Mists
    kind: supremacy ability
    source: unit-data
    term: true
    facts:
      Warlord: "[[Kitsune Onmyoji]]"
      Card: Sui
      Passive gives: An automatic Blossom in the Wind or Misery of Failure Envisioned
    text: |
      **Passive, once a Round:** when a Sui card activates a unit, you get an automatic Blossom in the Wind or Misery of
      Failure Envisioned instead of the card's effect.

      **Activated, once a battle:** for one Round, Sui cards benefit every friendly Regiment that they activate,
      whatever its Ideal.

  - name: Mistress of the Ghostly Reikai
    kind: supremacy ability
    source: unit-data
    term: true
    facts:
      Warlord: "[[Jorogumo Mahotsu]] or [[Jorogumo Geisha]]"
      Card: Mu
      Passive gives: Loose Formation
      Passive excludes: Monster
    text: |
      **Passive, once a Round:** a unit activated by a Mu card, other than a Monster, gains Loose Formation instead of
      the card's effect.

      **Activated, once a battle:** for one Round, Mu cards benefit every friendly Regiment that they activate,
      whatever its Ideal.
