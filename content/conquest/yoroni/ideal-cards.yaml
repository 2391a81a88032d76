rules:
  - name: Ideal
    term: true
    text: |
      The Battlefield Role of a Yoroni Character or Regiment: Ka, Chi, Fu, Sui or Mu. It sets which Ideal Card the
      unit brings, and which card rewards it.

  - name: Ideal Cards
    term: true
    aliases: [Ideal Card]
    text: |
      The Yoroni have no Command Cards. In the Command Phase they build their Command Stack from Ideal Cards, which
      work the same way except as follows.

      - **Each unit brings a card.** Every Character and Regiment adds a card of its own Ideal. Shikigami are Mu, so
        they add a Mu card.
      - **Any card activates any unit** that has yet to activate this Round, whatever its name, Type or Ideal.
      - **A match earns an effect.** See [[Matching a card]].
      - **[[No Entourage]].** A Character and its Regiment activate separately.
      - **Losses cost cards.** See [[Losing cards]].
    ruling: |
      Each Character and each Regiment has exactly one Ideal and brings exactly one card. An army list shows the cards
      of the whole army. From those, you choose one card each Round for every unit that is on the table or arriving.

  - name: Matching a card
    aliases: [Ideal Card effects]
    text: |
      A card grants its effect only when it activates a unit of the same Ideal.

      - **A matching Regiment** gains the effect.
      - **A matching Character** gives the effect to the Regiment that it has joined, whatever that Regiment's Ideal.
        A Character that has joined none has nothing to pass it to.

      The effect begins just before the Draw Event step, covers every Stand in the Regiment, joined Characters
      included, and ends with the Round. It does not reach back: Fu is wasted on a Regiment that has already activated.

      A Regiment can hold the effects of several Ideals at once, but gains each only once a Round. A second Ka card
      adds nothing to the first.

  - name: No Entourage
    text: |
      The Yoroni make no Entourage Activations. When a Character has acted, the Regiment that it has joined cannot
      follow at once, and must wait for a later card.

  - name: Losing cards
    text: |
      When a Round ends, count your own Characters and Regiments that were destroyed in it, and give up that many
      Ideal Cards for the rest of the battle. A Regiment that fell together with its Character costs two.

      You pick the cards, in any mix of Ideals. They need not match the fallen, so keep the ones you want most.

  - name: Ka
    kind: ideal
    term: true
    facts: {Ideal of: Force}
    figures: {impact: 1, brutal-impact: 1}
    text: |
      For the rest of the Round, the Regiment has Impact (+{impact}) and Brutal Impact (+{brutal-impact}).

  - name: Chi
    kind: ideal
    term: true
    facts: {Ideal of: Resistance}
    figures: {indomitable: 2}
    text: |
      For the rest of the Round, the Regiment has Indomitable ({indomitable}).

  - name: Fu
    kind: ideal
    term: true
    facts: {Ideal of: The Unfettered}
    figures: {march: 2}
    text: |
      The first [[March]] action of the Regiment's activation goes {march} inches further.

  - name: Sui
    kind: ideal
    term: true
    facts: {Ideal of: Adaptability}
    text: |
      You may pick any Stand of the Regiment. For the rest of the Round, the Regiment uses that Stand's Command
      Special Rules instead of its present ones.
    ruling: |
      The published rule has "Command Rules", taken here to be the same thing. Only those change: the Command Stand,
      Ideal, Class and card stay as they were, and joined Characters gain nothing. A Regiment with just one kind of
      Stand has nothing to swap.

  - name: Mu
    kind: ideal
    term: true
    facts: {Ideal of: The Void}
    figures: {evasion: 1, most: 3}
    text: |
      For the rest of the Round, the Regiment has +{evasion} Evasion, though this cannot raise it past {most}.
    ruling: |
      A bonus should never hurt, so an Evasion that is already above {most} stays where it is.
