rules:
  - name: Age of Heroes (the game)
    id: age-of-heroes-game
    kind: game
    group: known-games
    text: >-
      The deck's first game, [invented with it](history.md). Each player fortifies the four sides of a Stronghold
      and tries to conquer an opponent's. The full game, in which every Special has an
      [[effects-of-specials|effect]], was meant for nobles and the educated, and is still played mostly in cities.
      Inns prefer the [[card-values-in-the-simplified-game|simplified game]].
  - name: Commanding Conquerors
    kind: game
    group: known-games
    text: |
      An intricate game of building up a field and controlling it. Players lay supply lines and set up military
      posts, with which they wear away the enemy's assets.

      Two stories are told of its birth. One credits the White Lancers of Aerialis, in {lancers-account.date}. The
      other credits an unknown inventor in Altonar, the city of the technocrats, in the {altonar-account.date}.

      As the second story goes on, visiting scholars had carried it home to the Middle Lands within a few years. It
      swept four of the five great Magus Academies; only the esoteric Bonfire Shrine in Lumina Aka never warmed to
      it. Little by little it found its way into the bars of the five great cities, where its players are still
      mainly the educated.
    ruling: The two origins conflict, and nothing settles the matter. This reference records both.
  - name: Midas Creek Poker
    id: midas-creek-poker-game
    kind: game
    group: known-games
    text: |
      A game of bets, bluffs and odds, thought up in the {poker-invented.date} to amuse the Midasmen, the troops of
      Midas Creek. It gripped the place so hard that it was forbidden there from {poker-ban.date}. The ban was lifted
      because secret games did more harm than open ones ever had.

      Merchants and wayfarers took it to the Saltplains, where they fleeced the tavern crowds with it. In the
      {poker-in-the-cities.date}, Middle Lands businesses saw its promise, and it became a chief draw of the gambling
      dens in Aquaris, Aerialis and Arda. Yamaseki followed in the {poker-in-yamaseki.date}, and played on until
      Yamato outlawed such dens in {dens-outlawed.date}.

  - name: Festival
    kind: game
    group: named-games
    facts: {Played in: Bars and inns of the Middle Lands, Rules: Unknown}
    text: A tavern favourite, of which only the name is recorded.
  - name: Rusty Shore
    kind: game
    group: named-games
    facts: {Played in: Bars and inns of the Middle Lands, Rules: Unknown}
    text: It shares the tables with [[Festival]] and simplified Age of Heroes.
  - name: Poor Old Gods
    kind: game
    group: named-games
    facts: {Played by: Children, Rules: Unknown}
    text: The children's game of the Middle Lands, where their elders play Age of Heroes.
  - name: Admirals
    kind: game
    group: named-games
    facts: {Played in: Ports of the Corsic Ocean, Rules: Unknown}
    text: >-
      Players build fleets, conceal them and sink those of others. A fleet is a pair, a triplet or a quadruplet of
      cards. One of the ocean's Great Pirate Houses is said to have invented it.
  - name: "Commanding Conquerors: Heroes"
    id: conquerors-heroes
    kind: game
    group: named-games
    facts: {Played in: The Middle Lands, Rules: Unknown}
    text: |
      In the {heroic-pentagon.date}, some artists, traders and printers with a head for business banded together as
      the Heroic Pentagon. They sold tradeable Specials to replace those of the standard deck, in a steady stream of
      editions that each brought fresh effects and mechanics. It was a great success, and gave
      [[Commanding Conquerors]] a second heyday.

      To keep up sales, the Pentagon held regular tournaments with the Aquaris Card Gaming League, a body whose own
      interest lay more in the deck's traditional games.
  - name: Five elements
    kind: game
    group: named-games
    facts: {Played for: The choice of who starts, Rules: Unknown}
    text: >-
      Age of Heroes and Commanding Conquerors both open with it, and its winner says who goes first. It is never
      explained, and may not be a card game at all.
    ruling: Agree on who starts, or draw lots.
