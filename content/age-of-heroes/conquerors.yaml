rules:
  - name: The aim of Commanding Conquerors
    id: conquerors-aim
    group: conquerors-setup
    text: >-
      Each player guards a Stronghold with a face-down heap of [[conquerors-assets|assets]]. You lay
      [[conquerors-chains|supply chains]], use them to pay for [[conquerors-posts|posts]], and send the posts to
      wear the enemy's assets away. Deal more damage than those assets can cover, and you
      [[conquerors-winning|win]]. The game for two is called Generals; teams play [[conquerors-captains|Captains]].
  - name: The two draw piles
    id: conquerors-piles
    group: conquerors-setup
    figures: {decks: 2}
    text: |
      Sort {decks} decks by suit. One player takes all the Swords and Gates, and the other all the Arrows and
      Staffs, so each has {decks} copies of every card in their suits. These cards are your draw pile.

      | Side | Troops | Supplies |
      |---|---|---|
      | Swords | Swords | Gates |
      | Arrows | Arrows | Staffs |

      Set out the Stronghold of your troop suit, and shuffle the rest. Every card has a
      [[card-values-in-commanding-conquerors|value]]: a troop's is its power, and a supply's is what it can pay.
    ruling: >-
      Agree on who takes which side. The Stronghold that you set out comes from your own pile, and its second copy
      is a troop like any other.
  - name: The three zones
    id: conquerors-zones
    group: conquerors-setup
    text: |
      Leave room on your side of the table for:

      - the **supply zone**, which holds your supply chains;
      - the **troop zone**, which holds your posts;
      - the **Stronghold pile**, which is your Stronghold with your assets on top.

      There is no discard pile. Whatever leaves the table is shuffled back into its owner's draw pile.
  - name: The opening hand
    id: conquerors-opening-hand
    group: conquerors-setup
    figures: {cards: 15}
    text: >-
      The winner of a game of [[five-elements|five elements]] decides who starts. Then everyone draws {cards} cards
      from their own pile.
    ruling: The rules of five elements are unknown, so agree on who starts, or draw lots.
  - name: Laying assets
    id: conquerors-assets
    group: conquerors-setup
    text: >-
      Before play begins, take it in turns to put a card from your hand face down on your Stronghold. These are
      your assets: the towns, stores and forts that the enemy must get through. Each absorbs damage up to its
      value, but a card laid here is one fewer to build with.
    ruling: >-
      The starting player lays first. Lay troops or supplies, as many as you like, from none to your whole hand.
      Once you stop you lay no more, and the others go on until they stop too. Hands are not refilled, and no asset
      is added later. You may look at your own side's assets.

  - name: The order of a turn
    id: conquerors-turn
    group: conquerors-turns
    figures: {draw: 1}
    text: |
      1. **Draw** {draw} card, if your pile has any.
      2. **Turn face up** your posts and the flipped cards of your [[conquerors-pairs|pairs]].
      3. **Take one [[conquerors-actions|action]]**, or none.
      4. **[[conquerors-attacking|Attack]]**, if you wish.
    ruling: >-
      The starting player draws on the first turn too. A hand may be of any size, and an empty draw pile does you
      no harm.
  - name: The six actions
    id: conquerors-actions
    group: conquerors-turns
    text: |
      A turn allows just one of these. Attacking is not an action, and may follow any of them.

      | Action | What it does |
      |---|---|
      | [[conquerors-chains]] | Lays a new chain, or lengthens a sequence |
      | [[conquerors-posts]] | Puts troops on the table, as many as you can pay for |
      | [[conquerors-reshuffling]] | Returns every spent card to the draw pile |
      | [[conquerors-cannibalizing]] | Trades a post for a supply card |
      | [[conquerors-resupply]] | Swaps cards of your hand for new ones |
      | Passing | Nothing |

  - name: Creating a supply chain
    id: conquerors-chains
    group: conquerors-supplies
    text: >-
      Gates and Staffs pay for nothing while they are in your hand. As your action, lay some face up in your supply
      zone as a chain: either a [[conquerors-pairs|pair]] or a [[conquerors-sequences|sequence]].
    ruling: One action lays one chain.
  - name: Supply pairs
    id: conquerors-pairs
    group: conquerors-supplies
    aliases: [Regenerative supplies]
    text: >-
      Two supply cards with the same number or title make a pair. A pair regenerates: you may flip only one of its
      cards, but that card turns face up again after your next draw. A pair of 8s thus gives 8 on every turn.
    ruling: >-
      Two different Specials are no pair, although their values are equal. The two Strongholds of your supply suit
      are one. The limit of one card applies to the whole turn, not to each post.
  - name: Supply sequences
    id: conquerors-sequences
    group: conquerors-supplies
    aliases: [Exhaustible supplies]
    figures: {shortest: 3}
    text: >-
      A sequence is {shortest} or more supply cards in a row, such as 4, 5, 6. After the 10 come Special 1, Special 2
      and Special 3. You may flip any of its cards, and several in one turn, but a flipped card is spent: it stays
      face down until you [[conquerors-reshuffling|reshuffle]] it.
    ruling: A sequence holds no Stronghold and no card twice, and does not run on from Special 3 to the 2.
  - name: A lone supply Stronghold
    id: conquerors-lone-stronghold
    group: conquerors-supplies
    text: >-
      The Stronghold of Gates or of Staffs may be laid by itself. It is treated as a sequence one card long, so it
      pays once, and it can never be extended.
  - name: Extending a sequence
    id: conquerors-extending
    group: conquerors-supplies
    text: >-
      In place of a new chain, you may add cards from your hand to a sequence that you already have. Add as many as
      you like, provided that the row stays unbroken.
    ruling: >-
      This is your action, and lengthens one sequence at either end or both. Spent cards still hold their places
      in the row. A pair never grows, and two sequences never join.

  - name: Establishing posts
    id: conquerors-posts
    group: conquerors-troops
    text: >-
      As your action, put one or more Swords or Arrows from your hand face up in your troop zone, and
      [[conquerors-paying|pay]] for each. Every such card is a post.
    ruling: >-
      The published example remarks that a turn allows only one post, but the numbered rules allow several, and
      they prevail. Players who prefer the example's limit may agree on it before the game.
  - name: Paying for a post
    id: conquerors-paying
    group: conquerors-troops
    text: >-
      Flip cards in your supply zone face down until their values add up to the troop's power or more. Any number
      of cards may go towards one post, but no card goes towards two. Other cards of the same sequence remain free
      to pay for another post that turn.
    ruling: >-
      Cards of different chains may be combined. There is no change: one card worth 11 cannot buy both a 5 and a 6.

  - name: Reshuffling spent supplies
    id: conquerors-reshuffling
    group: conquerors-other-actions
    text: As your action, take every spent card out of your sequences, and shuffle them all into your draw pile.
    ruling: >-
      What remains of a sequence stays in play, however short. Each unbroken part is now a sequence of its own, and
      may be extended. A flipped card of a pair is not spent, and stays.
  - name: Cannibalizing troops
    id: conquerors-cannibalizing
    group: conquerors-other-actions
    text: >-
      As your action, give up a troop for an equivalent supply. Search your draw pile for the supply card first,
      and then shuffle the troop in.
    ruling: >-
      The troop must be one of your posts. The supply must have the same value, so any Special or Stronghold
      fetches any other. Show it, and take it into your hand. If your pile holds no such card, you cannot take
      this action.
  - name: Resupplying
    id: conquerors-resupply
    group: conquerors-other-actions
    aliases: [Resupply]
    text: >-
      As your action, flip one or more cards in your supply zone, and add up their values. Shuffle that many cards
      from your hand into your draw pile, or your whole hand if it is smaller. Then draw as many as you put in.
    ruling: You cannot swap fewer cards than that. A pair may give its one card for this, as a sequence may.

  - name: Attacking with posts
    id: conquerors-attacking
    group: conquerors-battle
    text: >-
      Name any of your posts as attackers, except those that you established this turn. They all aim at the enemy's
      Stronghold pile; you cannot pick out an enemy post.
    ruling: You attack once in a turn, after your action, and name all the attackers together.
  - name: Intercepting attackers
    id: conquerors-intercepting
    group: conquerors-battle
    text: >-
      The defender may now put posts in the attackers' way. A post intercepts one attacker at most, but several
      may gang up on the same one. Each attacker that is intercepted [[conquerors-fights|fights]].
    ruling: >-
      Any face-up post may intercept, even one that has only just been established. Intercepting does not turn it
      face down.
  - name: Who dies in a fight
    id: conquerors-fights
    group: conquerors-battle
    text: |
      Compare the attacker's power with the combined power of its interceptors.

      - **The attacker is stronger.** It survives, every interceptor is destroyed, and the difference gets through
        as [[conquerors-damage|damage]].
      - **They are equal.** All are destroyed.
      - **The interceptors are stronger.** The attacker is destroyed, but it may take some of them with it, the
        largest first. A 7 that meets a 4 and a 5 dies, and so does the 5.

      Shuffle each destroyed post into its owner's draw pile.
    ruling: >-
      The attacker has its whole power to spend. Go through the interceptors from the largest down. Destroy each
      that the remaining power covers, and subtract its power; skip any that is too large. So a 10 that meets a 6, a
      5 and a 4 destroys the 6 and the 4, and a 7 that meets a 9 and a 3 destroys the 3.
  - name: Adding up damage
    id: conquerors-damage
    group: conquerors-battle
    text: >-
      An attacker that nobody intercepts deals its full power as damage. One that is stronger than its interceptors
      deals the difference.
    ruling: >-
      The whole attack makes one total, which is covered once. Power that the defender has to spare in one fight
      is no help in another.
  - name: Losing assets
    id: conquerors-losing-assets
    group: conquerors-battle
    text: >-
      The defender looks through their assets, picks some whose values add up to the damage or more, and shuffles
      those into their draw pile. The Stronghold at the bottom is not an asset, and is never given up.
    ruling: >-
      Show the cards that you pick. Any that cover the damage will do, and what you overpay is lost. A Stronghold
      that was laid as an asset counts at its usual value.
  - name: After an attack
    id: conquerors-after-attacking
    group: conquerors-battle
    text: When the turn ends, turn each surviving attacker face down.
    ruling: >-
      It stays so until your own next turn, and cannot intercept meanwhile. A post that attacks therefore leaves
      your assets less well guarded.

  - name: Winning Commanding Conquerors
    id: conquerors-winning
    group: conquerors-ending
    text: >-
      You win when an attack's damage is greater than the total value of the enemy's remaining assets, not counting
      the Stronghold beneath them. Damage that equals that total takes every asset, but the game goes on. After
      that, a single point of damage wins.
  - name: A game that stalls
    id: conquerors-stalemate
    group: conquerors-ending
    source: house
    figures: {turns: 100}
    text: >-
      The published rules know no ending but a win. So that every game ends, it is drawn when each player has had
      {turns} turns and nobody has won.

  - name: Captains, the team game
    id: conquerors-captains
    group: conquerors-variants
    text: |
      Four, six or any greater even number play as two teams, with {conquerors-piles.decks} decks for every two
      players. The rules of Generals apply, with these changes:

      - Everyone on one team has a full draw pile of Swords and Gates, and everyone on the other a full pile of
        Arrows and Staffs.
      - A team sets out just one Stronghold, and shares one supply zone, one troop zone and one Stronghold pile.
      - An attack aims at the other team's Stronghold pile, and any of that team's posts may intercept it.
    ruling: >-
      The teams are equal in size and sit alternately. Each player has a private hand and draw pile, may lay assets,
      and takes a full turn, using any of the team's supplies and posts. One player gives the team's Stronghold
      from their own pile. The team's pairs and posts turn face up at the start of each ally's turn. A card that
      leaves the table goes back to the player who laid it. When a team is attacked, its player whose turn comes
      next has the last word on intercepting and on which assets to lose.
