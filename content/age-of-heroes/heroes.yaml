rules:
  - name: The aim of Age of Heroes
    id: heroes-aim
    group: heroes-setup
    text: >-
      Each player has a Stronghold card, and the four edges of that card are its sides. You guard your own sides
      with cards and conquer your opponent's by covering their cards with stronger ones. Whoever holds more sides
      when the hands run out wins the round; conquering all four enemy sides wins it at once. The first to win
      {heroes-winning-the-game.wins} rounds wins the game.
  - name: The two factions
    id: heroes-factions
    group: heroes-setup
    text: Swords and Gates form one faction. Arrows and Staffs form the other.
    ruling: >-
      The published rules say “side” for a faction, for a card's edge and for a player. Here it always means an
      edge.
  - name: Choosing Strongholds
    id: heroes-choosing-strongholds
    group: heroes-setup
    text: >-
      Take the four [[strongholds|Strongholds]] out of the deck and draw one each at random. If both belong to the
      same [[heroes-factions|faction]], draw again. Lay yours face up before you, with room for a pile at each
      edge. The spare ones go back into the deck. Then play [[five-elements|five elements]]; its winner says who
      starts.
    ruling: The rules of five elements are unknown, so pick the starting player in any fair way.
  - name: Dealing a round
    id: heroes-deal
    group: heroes-setup
    figures: {round-1: 15, round-2: 14, round-3: 13, round-4: 12, round-5: 11}
    text: >-
      Shuffle all cards but the players' Strongholds. Hands shrink as the game goes on: {round-1} cards each in
      round 1, then {round-2}, {round-3} and {round-4}, and {round-5} in round 5.
    ruling: Hands are secret. The undealt cards sit out the round face down, and nobody draws from them.
  - name: Fortifying
    id: heroes-fortifying
    group: heroes-setup
    figures: {fewest: 1}
    text: >-
      Before play begins, take turns to lay one card on an empty side of your own Stronghold. Each such
      fortification starts a pile. You must lay at least {fewest}, and may go on until all four sides are covered.
      Any side that you leave [[heroes-empty-sides|empty]] is lost for the round.
    ruling: >-
      Fortifications come from your hand and lie face up; any card will do. The starting player lays first. Once
      you stop you cannot resume, though others may go on. A Special laid now has any effect that lasts while it
      is on top, but not one that happens once.

  - name: A turn in Age of Heroes
    id: heroes-turn
    group: heroes-play
    text: >-
      On your turn you must part with one card from your hand. [[heroes-placing|Place it]] on an enemy card,
      [[heroes-replacing|replace your Stronghold]] with it, or discard it. You cannot pass.
    ruling: >-
      The starting player goes first. You may discard even when you could place. Discards lie face up, and anyone
      may look through them or through a pile. A player with no cards is skipped.
  - name: Placing a card
    id: heroes-placing
    group: heroes-play
    text: >-
      Put your card on a pile whose top card is an enemy's. It has to beat that card, by
      [[heroes-power|power]] or as a [[heroes-trumps|trump]]. At the enemy Stronghold this conquers the side, and
      you lay the card crosswise. At home it wins the side back, and you lay the card in line with your
      fortifications.
    ruling: An enemy card is a top card that an enemy placed, at either Stronghold. You never cover your own.
  - name: Holding a side
    id: heroes-holding
    group: heroes-play
    text: >-
      A side is held by whoever placed the top card of its pile: defended if that is the Stronghold's owner,
      conquered if not. The way that the card lies shows which.
  - name: Empty sides
    id: heroes-empty-sides
    group: heroes-play
    text: >-
      Nobody may place a card on a side that was left unfortified. For the whole round it counts as conquered by
      the opponent.
    ruling: >-
      It counts both in the final tally and towards the four sides that end a round, so a lone fortification is
      all that stands between you and defeat. A side that an effect empties is treated alike.
  - name: Beating a card by power
    id: heroes-power
    group: heroes-play
    text: >-
      Between two [[heroes-trumps|trumps]], or two cards that are not trumps, the new card needs a higher
      [[card-values-in-age-of-heroes|power]]. A tie is not enough. Only the top card matters, and the cards below
      it may lie in any order.
    ruling: In the full game all Specials are equal in power, whatever their number.
  - name: Trumps in Age of Heroes
    id: heroes-trumps
    group: heroes-play
    text: >-
      The suit of a Stronghold is trump on the four piles around it, for every player. So each Stronghold has its
      own trump suit, and what counts is where the card lands. A number card or Special of that suit beats any
      number card or Special that is not a trump, however high.
    ruling: >-
      The published rules do not say what beats a trump, so this follows their example of play. A numbered trump
      falls to a higher trump or to any Special. A trump Special falls only to a higher trump. A numbered trump
      and a Special of another suit can therefore each beat the other.
  - name: Strongholds as fortifications
    id: heroes-stronghold-cards
    group: heroes-play
    text: >-
      A spare Stronghold in your hand has the highest power of all, but it can go only on the sides of your own
      Stronghold.
    ruling: >-
      Its suit does not matter. Lay it while fortifying, or on any enemy card at home. Trumps do not beat it; only
      the War Horn with its effect does.
  - name: Replacing your Stronghold
    id: heroes-replacing
    group: heroes-play
    text: >-
      If you hold the other Stronghold of your [[heroes-factions|faction]], you may make it your Stronghold and
      discard the old one.
    ruling: >-
      This takes your turn. The trump suit at your four piles changes at once, and so does the suit whose effects
      you can use. No side changes hands, and a Special that is already down keeps its effect.
  - name: Using an effect
    id: heroes-effects
    group: heroes-play
    text: >-
      When you place a Special in the suit of your own Stronghold, it has its [[effects-of-specials|effect]]. Any
      other Special has only its power.
    ruling: >-
      The swaps of one effect happen together, so no card is swapped twice. A card that an effect slips into a
      pile lies the same way as the card whose place it takes, counts for the same player if it is uncovered, and
      has no effect. Firesticks also helps the Arrows that you had already placed beside it.

  - name: The end of a round
    id: heroes-round-end
    group: heroes-winning
    text: A round ends when every hand is empty, or as soon as all four sides of a Stronghold are conquered.
    ruling: >-
      Check after each card, once its effect is over. Should a card conquer the last enemy side and its effect
      give up your own last side, the enemy Stronghold fell first.
  - name: Winning a round
    id: heroes-winning-a-round
    group: heroes-winning
    text: >-
      Conquer all four enemy sides and the round is yours. Otherwise count the sides that you
      [[heroes-holding|hold]] at both Strongholds together; the higher count wins. Equal counts are a draw, which
      scores as a round won for both players.
  - name: The next round
    id: heroes-next-round
    group: heroes-winning
    source: house
    text: >-
      Keep the Stronghold with which you ended the round. Gather every other card, [[heroes-deal|deal]] and
      [[heroes-fortifying|fortify]] afresh. The player to the left of the last starting player now starts.
  - name: Winning Age of Heroes
    id: heroes-winning-the-game
    group: heroes-winning
    figures: {wins: 3}
    text: >-
      The game goes to the first player with {wins} rounds won. If opponents get there in the same round, the
      game is drawn.

  - name: The simplified game
    id: heroes-simplified
    group: heroes-variants
    text: >-
      Leave out all effects, and rank the Specials by their number instead: Specials 1, 2 and 3 have powers of
      {card-values-in-the-simplified-game.special-1}, {card-values-in-the-simplified-game.special-2} and
      {card-values-in-the-simplified-game.special-3}. Strongholds stay highest, and every other rule holds.
  - name: Strict trumps
    id: heroes-strict-trumps
    group: heroes-variants
    source: house
    text: >-
      An optional reading, to agree on before play: a Special of another suit does not beat a numbered trump. A
      trump then falls only to a higher trump, a Stronghold or the War Horn with its effect.
  - name: More than two players
    id: heroes-more-players
    group: heroes-variants
    text: >-
      With three or four at the table, you attack only the Stronghold on your left, and only the player on your
      right attacks yours.
    ruling: >-
      Turns pass to the left. Your empty sides count for the player on your right. You cannot defend an ally's
      piles. The published rules give this rule the number of the one on Specials; both apply.
  - name: Fallen Strongholds
    id: heroes-fallen-strongholds
    group: heroes-variants
    text: >-
      With three or four players, the round goes on when all four sides of a Stronghold are conquered, but its
      owner has lost that round.
    ruling: >-
      The loss stands even if a side is won back, and the owner plays on. With three, the others compete on sides
      held; if all three fall, the last to fall wins. With four, the first team to lose a Stronghold loses the
      round.
  - name: Three players
    id: heroes-three-players
    group: heroes-variants
    source: house
    text: >-
      The published rules allow for three players but give them no set-up. Everyone plays alone, with any three
      Strongholds and the [[heroes-deal|hands of the two-player game]]. Rounds after the fifth are dealt like the
      fifth. All who tie for the most sides win the round.
  - name: Four players
    id: heroes-four-players
    group: heroes-variants
    figures: {round-1: 12, round-2: 11, round-3: 11, round-4: 11, round-5: 10}
    text: >-
      Each [[heroes-factions|faction]] is a team, and allies sit opposite each other. They add up the sides that
      they hold, and share every win and loss. The hands in rounds 1 to 5 are {round-1}, {round-2}, {round-3},
      {round-4} and {round-5} cards.
    ruling: All four Strongholds are in use, so none can fortify or replace another. Equal team totals are a draw.
