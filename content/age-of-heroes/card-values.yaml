deck:
  effect_rule: effects-of-specials
  scales:
    - {name: Age of Heroes, rule: card-values-in-age-of-heroes, words: {stronghold: Highest}}
    - {name: Simplified Age of Heroes, rule: card-values-in-the-simplified-game, words: {stronghold: Highest}}
    - {name: Commanding Conquerors, rule: card-values-in-commanding-conquerors}
    - {name: Midas Creek Poker, rule: card-values-in-poker, ranked: true}

rules:
  - name: Specials
    group: ranks
    text: >-
      Every suit has three picture cards, each with a title of its own. Count the suit symbols beside the title
      to learn its number: Special 1, 2 or 3. Titles have changed since the first decks, but an old card and a
      modern one with the same suit and count are the same card.
    ruling: >-
      The published card list sets Special 1 next to the Stronghold, but each game that orders the Specials makes
      it the lowest, and so does this reference. Where spellings differ, the modern card list is followed.
  - name: Strongholds
    group: ranks
    text: >-
      Every suit has one Stronghold, named for a people or their seat of power. Old decks did not always use
      today's names for them, but no other name has come down to us.

  - name: Card values in Age of Heroes
    group: card-values
    figures: {special-1: 11, special-2: 11, special-3: 11}
    text: >-
      A number card's power is its number. Special 1 has a power of {special-1}, Special 2 of {special-2} and
      Special 3 of {special-3}, and each has an [[effects-of-specials|effect]]. A Stronghold is more powerful than
      any of them, but may be placed only at its player's own Stronghold.
  - name: Card values in the simplified game
    group: card-values
    figures: {special-1: 11, special-2: 12, special-3: 13}
    text: >-
      Simplified Age of Heroes leaves out the effects. In their place, Specials 1, 2 and 3 have powers of
      {special-1}, {special-2} and {special-3}. Number cards keep their numbers, and Strongholds stay highest.
  - name: Card values in Commanding Conquerors
    group: card-values
    figures: {special-1: 11, special-2: 11, special-3: 11, stronghold: 11}
    text: >-
      Swords and Arrows are troops, whose value is their power. Gates and Staffs are supplies, whose value pays
      for troops. A number card is worth its number. Special 1 is worth {special-1}, Special 2 is worth {special-2},
      Special 3 is worth {special-3} and a Stronghold is worth {stronghold}. In a sequence of supplies, Specials 1, 2 and 3 follow
      the 10.
    ruling: The rules of this game mention no effects for Specials, so they have none.

  - name: Effect in Age of Heroes
    id: effects-of-specials
    group: effects
    text: >-
      In the full game of Age of Heroes, players lay cards on the fortification piles at the four sides of each
      Stronghold. A Special has its effect only if it is of the same suit as your Stronghold.
    ruling: >-
      What counts is your own Stronghold at that moment, wherever the Special lands. The card must be legal to
      place before its effect applies; only the War Horn is excepted. While the first fortifications are laid,
      effects that happen once do not happen, but those that last while a card is on top do apply.
  - name: Adjacent piles
    group: effects
    source: house
    text: The piles adjacent to a fortification pile are those on the two neighbouring sides of the same Stronghold.
