timeline:
  eras: [ARe, GE]
  events:
    - name: The First Invasion
      era: ARe
      start: 5900
      text: The northern tribes and their Old Gods march on the Middle Lands, and [the war](war.md) begins.
    - name: The age of the great war
      id: great-war
      era: ARe
      start: 5900
      end: 6220
      text: North and Great Land fight for more than three centuries. Later generations call it the Age of Heroes.
    - name: The North is defeated
      id: northern-defeat
      era: ARe
      start: 6220
      text: The tribes fall back beyond the Snowzone, and the Old Gods quit the world for Asgard.
    - name: A game of rank
      id: game-of-rank
      era: GE
      start: 5
      end: 9
      unit: century
      text: Offering an official a game is [a sign of standing](regions.md#an-invitation-to-play) in Yamato.
    - name: The deck is invented
      id: invention
      era: GE
      start: 420
      text: Toyotomi Taira [devises the cards](history.md) and their first game. The emperor makes it a national pastime.
    - name: Commanding Conquerors, by one account
      id: altonar-account
      era: GE
      start: 11
      unit: century
      text: Someone in Altonar, whose name is lost, invents [[Commanding Conquerors]]. [[lancers-account|Another account]] disagrees.
    - name: Presses multiply
      id: presses
      era: GE
      start: 14
      unit: century
      text: Printing grows so common that the five great cities of the Middle Lands begin to tax it.
    - name: Commanding Conquerors, by another account
      id: lancers-account
      era: GE
      start: 1320
      text: The White Lancers of Aerialis invent [[Commanding Conquerors]], unless [[altonar-account|Altonar had it first]].
    - name: The Grand Middlish Tax Legislation
      id: tax-legislation
      era: GE
      start: 1363
      text: Playing cards come under the postage tax, and each deck must bear [its printer's mark](regions.md#the-printers-mark).
    - name: Decks made to order
      id: custom-decks
      era: GE
      start: 15
      unit: century
      text: Inns, gaming houses and nobles commission [printings of their own](regions.md#decks-made-to-order).
    - name: The Midasmen invent poker
      id: poker-invented
      era: GE
      start: 1580
      unit: decade
      qualifier: late
      text: The troops of Midas Creek pass their time with a new game of bets and bluffs.
    - name: Poker is banned at home
      id: poker-ban
      era: GE
      start: 1593
      end: 1595
      text: Midas Creek forbids its own game as too addictive, and relents when illegal play proves worse.
    - name: The Heroic Pentagon
      id: heroic-pentagon
      era: GE
      start: 17
      unit: century
      text: A circle of artists, traders and printers launches [[conquerors-heroes|its Heroes game]], with Specials to collect and trade.
    - name: Poker reaches the cities
      id: poker-in-the-cities
      era: GE
      start: 1630
      unit: decade
      text: The gambling dens of Aquaris, Aerialis and Arda make it a chief attraction.
    - name: Poker reaches Yamaseki
      id: poker-in-yamaseki
      era: GE
      start: 1640
      unit: decade
      text: The dens of Yamaseki take up the game in their turn.
    - name: Yamato closes its gambling dens
      id: dens-outlawed
      era: GE
      start: 1674
      text: The kingdom outlaws the dens altogether.
