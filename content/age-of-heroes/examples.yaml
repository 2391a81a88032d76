# Each example is replayed by its game's engine when the content loads.
examples:
  - id: example-a
    name: "Example A: power and trumps"
    group: heroes-examples
    engine: heroes
    text: >-
      Four piles guard the Stronghold of Swords. Which cards can take them? The attacker's cards lie sideways, and a gold edge marks what has changed.
    ruling: >-
      The published example has the first move and the verdicts on the top and left piles. The cards that test those verdicts are ours, and the
      right pile and the attacker's Stronghold come from [[example-b|Example B]]. Turns that are not shown are discards.
    position:
      defender: The Northern Tribes
      attacker: Towers of Yamato
      attacker fortification: 7 of Staffs
      top: 4 of Swords
      right: 2 of Gates
      bottom: 8 of Arrows
      left: Thor
      attacker hand: 10 of Staffs, 10 of Gates, 5 of Swords, Valkyries, Kaltani Warbands, 3 of Gates
      defender hand: Halls of the Angel Saxons, 2 of Staffs
    opening: >-
      The defender has fortified all four sides of The Northern Tribes. Swords are trumps at these piles, for both players.
    steps:
      - name: Higher power wins
        text: The attacker lays the 10 of Staffs on the 8 of Arrows. Neither is a trump, so the higher card takes the side.
        move: {by: attacker, place: 10 of Staffs, on: bottom}
        outcome: {bottom held by: attacker, attacker's sides: 1, defender's sides: 3}
      - name: A plain number cannot beat a trump
        text: The 10 of Gates is far higher than the 4 of Swords, but the 4 is a trump and the 10 is not.
        move: {by: attacker, place: 10 of Gates, on: top}
        refused: heroes-trumps
        outcome: {top held by: defender}
      - name: A higher trump can
        text: Between two trumps, power decides again. The 5 of Swords would take the top pile.
        move: {by: attacker, place: 5 of Swords, on: top}
        aside: true
        outcome: {top held by: attacker}
      - name: So can a Special
        text: A Special of any suit beats a numbered trump, so the Valkyries would take it too.
        move: {by: attacker, place: Valkyries, on: top}
        aside: true
        outcome: {top held by: attacker}
      - name: Thor stands firm
        text: On the left, Thor is both a trump and a Special. Even another Special of Swords only equals him, and equal is not enough.
        move: {by: attacker, place: Kaltani Warbands, on: left}
        refused: heroes-power
        outcome: {left held by: defender}
      - name: A new Stronghold changes the trumps
        text: The defender replaces the Stronghold with its ally, the Halls of the Angel Saxons. Gates become trumps at all four piles.
        move: {by: defender, replace: Halls of the Angel Saxons}
        outcome: {trumps: Gates}
      - name: Thor falls
        text: Thor is a trump no longer, and the little 3 of Gates is one. In the simplified game, this change of trumps is the only way to conquer his pile.
        move: {by: attacker, place: 3 of Gates, on: left}
        outcome: {left held by: attacker, attacker's sides: 2, defender's sides: 2}

  - id: example-b
    name: "Example B: Specials at work"
    group: heroes-examples
    engine: heroes
    text: >-
      The attacker's own Stronghold is the Towers of Yamato, so their Specials of Arrows have their effects, even where Swords are trumps.
    ruling: >-
      The published example shows only the finished piles. Here it starts from the opening position of [[example-a|Example A]], since nobody may
      cover their own card, and the order of the moves is ours. Turns that are not shown are discards.
    position:
      defender: The Northern Tribes
      attacker: Towers of Yamato
      attacker fortification: 7 of Staffs
      top: 4 of Swords
      right: 2 of Gates
      bottom: 8 of Arrows
      left: Thor
      attacker hand: 8 of Gates, 9 of Arrows, Firesticks of Guantil-ya, The War Horn Blows Green, 3 of Staffs
      defender hand: 9 of Gates, 2 of Staffs
    opening: The same four fortifications guard The Northern Tribes, and the defender holds them all.
    steps:
      - name: The attack opens
        text: The attacker takes the weak right pile with the 8 of Gates.
        move: {by: attacker, place: 8 of Gates, on: right}
        outcome: {right held by: attacker}
      - name: The defender takes it back
        text: The 9 of Gates goes on the 8. It lies upright, like all of the defender's cards here.
        move: {by: defender, place: 9 of Gates, on: right}
        outcome: {right held by: defender}
      - name: A tie is not enough
        text: The attacker would like to answer with the 9 of Arrows, but it only equals the 9 of Gates.
        move: {by: attacker, place: 9 of Arrows, on: right}
        refused: heroes-power
        outcome: {right held by: defender}
      - name: Firesticks
        text: >-
          The Firesticks of Guantil-ya beat the 8 of Arrows on power. While they stay on top, the attacker's Arrows are trumps on the left and
          right piles, with half a point more power.
        move: {by: attacker, place: Firesticks of Guantil-ya, on: bottom}
        outcome: {bottom held by: attacker}
      - name: Now the 9 wins
        text: With the Firesticks next to it, the same 9 of Arrows takes the right pile.
        move: {by: attacker, place: 9 of Arrows, on: right}
        outcome: {right held by: attacker}
      - name: The War Horn
        text: The War Horn Blows Green takes any pile, even Thor's. The defender is one side from losing the round.
        move: {by: attacker, place: The War Horn Blows Green, on: left}
        outcome: {left held by: attacker, attacker's sides: 3, defender's sides: 1}

  - id: example-seven-against-four-and-five
    name: "Example: 7 against 4 and 5"
    group: conquerors-examples
    engine: conquerors
    text: Two small posts can stop a larger one, at a price.
    ruling: The published example gives only the three powers. The suits and the defender's asset are ours.
    position:
      posts: 7 of Swords
      defender posts: 4 of Arrows, 5 of Arrows
      defender assets: 6 of Staffs
    opening: The attacker has one post, established on an earlier turn. The defender has two.
    steps:
      - name: The attack
        text: The 7 of Swords attacks the defender's Stronghold pile.
        move: {attack: 7 of Swords}
      - name: Two intercept one
        text: >-
          The 4 and the 5 intercept together. Their 9 is at least 7, so the attacker is lost. It spends its 7 on the largest post first and
          destroys the 5; the 2 left over cannot destroy the 4.
        move: {intercept: "7 of Swords with 4 of Arrows, 5 of Arrows"}
        outcome: {attacker loses: 7 of Swords, defender loses: 5 of Arrows, damage: 0}

  - id: example-c
    name: "Example C: from supplies to damage"
    group: conquerors-examples
    engine: conquerors
    text: >-
      The player of Swords and Gates pays for three posts, then attacks with them all. A gold edge marks what has changed.
    ruling: >-
      The published example shows only the turn of the attack. Here all three posts are established on earlier turns, since a new post cannot
      attack, and the defender passes in between. The defender's third asset is ours.
    position:
      chains: 10 of Gates, 10 of Gates; 4 of Gates, 5 of Gates, 6 of Gates, 7 of Gates; Angel Smiths, Valkyries, Allfather Odin
      hand: 7 of Swords, Grand Druid Brynwain, 10 of Swords
      defender posts: 10 of Arrows, 5 of Arrows, 3 of Arrows
      defender assets: 8 of Arrows, 4 of Staffs, 6 of Staffs
    opening: >-
      The attacker has three supply chains: a pair of 10s, a sequence from 4 to 7, and a sequence of the three Specials. The defender's assets lie
      face down in a real game.
    steps:
      - name: A sequence pays once
        text: The 7 of Gates is flipped to establish the 7 of Swords. A card of a sequence stays spent.
        move: {establish: 7 of Swords, with: 7 of Gates}
        outcome: {spent: 7 of Gates}
      - name: A Special pays for a Special
        text: A turn later, the Valkyries pay for Grand Druid Brynwain. A card may be spent from the middle of its sequence.
        move: {establish: Grand Druid Brynwain, with: Valkyries}
        outcome: {spent: "7 of Gates, Valkyries"}
      - name: A pair pays every turn
        text: On the third turn, one 10 of Gates pays for the 10 of Swords. It is flipped only until its owner's next turn.
        move: {establish: 10 of Swords, with: 10 of Gates}
        outcome: {flipped: 10 of Gates}
      - name: The attack
        text: The next turn begins, and the 10 of Gates is face up again. All three posts are old enough to attack, and all three do.
        move: {attack: "7 of Swords, Grand Druid Brynwain, 10 of Swords"}
        outcome: {flipped: none}
      - name: The defender intercepts
        text: >-
          The two 10s meet and destroy each other. The 5 and the 3 together stop the 7, which takes the 5 with it. Nobody stops Brynwain.
          Lost posts are shuffled into their owners' draw piles.
        move: {intercept: "10 of Swords with 10 of Arrows; 7 of Swords with 5 of Arrows, 3 of Arrows"}
        outcome: {attacker loses: "10 of Swords, 7 of Swords", defender loses: "10 of Arrows, 5 of Arrows", damage: 11}
      - name: Assets cover the damage
        text: The defender shuffles the 8 of Arrows and the 4 of Staffs into the draw pile, and gets no change. Brynwain ends the turn face down.
        move: {pay: "8 of Arrows, 4 of Staffs"}
        outcome: {paid: 12, wasted: 1, face down: Grand Druid Brynwain}
