rules:
  - id: unchanged-rules
    name: What stays the same
    kind: format rule
    group: basics
    text: Take turns, choose targets and pay mana exactly as in any game of Magic.
    ruling: Every other rule that the format does not mention also stays as it is.

  - id: deck-size
    name: Deck size
    kind: format rule
    group: deck
    figures: {least: 60}
    facts:
      In normal Magic: The same, in Constructed play. Limited and Commander have other sizes.
    text: Your main deck holds at least {least} cards.
    ruling: >-
      The format keeps Magic's deck rules without saying which. Since it borrows Legacy's bans, use the Constructed
      rules for size, [[sideboard|sideboard]] and [[copy-limit|copies]].
  - id: sideboard
    name: Sideboard
    kind: format rule
    group: deck
    figures: {most: 15}
    facts:
      In normal Magic: The same, in Constructed play.
    text: You may bring a sideboard of up to {most} cards.
  - id: copy-limit
    name: Copies of a card
    kind: format rule
    group: deck
    aliases: [Copy limit]
    figures: {most: 4}
    facts:
      In normal Magic: The same, in Constructed play.
    text: >-
      Your main deck and sideboard together hold at most {most} cards of one name. Basic lands have no limit, and a
      card whose own text sets another limit follows that text.
  - id: restricted
    name: Restricted cards
    kind: format rule
    group: lists
    figures: {most: 1}
    facts:
      In normal Magic: Legacy restricts nothing. Vintage does, and allows one copy of each card on its list.
    text: The cards on the [restricted list](banned.md), which each destroy a land, are held below the usual limit.
    ruling: >-
      You may have {most} copy of each, counting main deck and sideboard together. Only these whole names count:
      Snowfield Sinkhole and Molten Rain keep the usual limit of {copy-limit.most}.
  - id: banned
    name: Banned cards
    kind: format rule
    group: lists
    aliases: [Legacy banned list, Ban list]
    facts:
      In normal Magic: Each format has a list of its own.
    text: >-
      A card that is banned in Legacy may not be in your main deck or sideboard. The aim is to stop combinations such
      as Channel with Fireball. Channel is banned, and Fireball is not.
    ruling: >-
      The author first says that no lists are needed and then gives them; the lists stand. No date is given, so use
      the latest Legacy list.
  - id: un-cards
    name: Un-cards
    kind: format rule
    group: lists
    aliases: [Silver-bordered cards, Acorn cards]
    facts:
      In normal Magic: Cards with a silver border or an acorn stamp are not legal in tournaments or in Commander.
    text: Cards from the joke sets are barred just as they are in Commander.
    ruling: >-
      A card with a silver border or an acorn stamp is barred. Other Unfinity cards are legal unless Legacy bans them,
      as it does those that use stickers or Attractions. The rest of Commander's banned list does not apply.

  - id: opening-hand
    name: Opening hand
    kind: format rule
    group: drawing
    aliases: [Mulligan, Hand size]
    figures: {cards: 15}
    facts:
      In normal Magic: You start with 7 cards.
    text: You start the game with {cards} cards in hand.
    ruling: >-
      The opening hand is not doubled. A mulligan draws {cards} new cards, and you put one on the bottom of your library
      for each mulligan taken. The maximum hand size is still 7, so your first turn can end in a heavy discard.
  - id: doubled-draws
    name: Doubled draws
    kind: format rule
    group: drawing
    figures: {times: 2}
    facts:
      In normal Magic: You draw one card in your draw step, and as many as an effect says.
    text: Whenever you would draw cards, draw {times} times as many.
    ruling: >-
      This includes your draw step. In a game of two, the starting player still skips the first draw, and drawing from
      an empty library still loses the game.

  - id: playing-lands
    name: Playing lands
    kind: format rule
    group: lands
    aliases: [Land burst]
    facts:
      In normal Magic: You play at most one land in each of your turns.
    text: If you control no lands, you may play any number of lands from your hand.
    ruling: >-
      Check once, then play them as one batch, which uses your land play for the turn. Checking after each land would
      leave the rule with no effect. You may do it again whenever you have no lands.
  - id: fronts
    name: The two fronts
    kind: format rule
    group: lands
    aliases: [Home front, Battle front]
    facts:
      In normal Magic: Where a land lies on the table means nothing.
    text: >-
      Each of your lands stands on your **home front** or your **battle front**. Both are part of the battlefield, so
      spells and abilities can target a land on either.
    ruling: You choose a land's front as it enters the battlefield.
  - id: advancing
    name: Advancing a land
    kind: format rule
    group: lands
    facts:
      In normal Magic: There is no such move.
    text: You may move a land from your home front to your battle front. You can never move it back.
    ruling: Advance in your own main phase, as many lands as you like, at no cost.
  - id: land-life
    name: A land's life
    kind: format rule
    group: lands
    aliases: [Life counters]
    figures: {start: 5}
    facts:
      In normal Magic: Each player starts with 20 life, and lands have none.
    text: >-
      A land enters the battlefield with {start} life counters, which are its life total. It can gain more, with no
      upper limit.
    ruling: A land that leaves the battlefield and returns starts again with {start}.

  - id: attacking-lands
    name: Attacking lands
    kind: format rule
    group: attacking
    facts:
      In normal Magic: Creatures attack players, planeswalkers and battles.
    text: Your creatures can attack a land on an opponent's battle front as though it were a player.
    ruling: >-
      You can still attack the player, who takes the damage as [[losing-life|lost life]]. Otherwise, keeping every land
      at home would be a perfect defence. A land on the home front cannot be attacked directly.
  - id: capture
    name: Capturing a land
    kind: format rule
    group: attacking
    figures: {lead: 2}
    facts:
      In normal Magic: Attacking never moves a land or changes who controls it.
    text: >-
      When you attack an opponent, compare battle fronts. If yours has at least {lead} more lands than theirs, you may
      bring one of their lands to the home front.
    ruling: >-
      The format does not say whose home front. It is yours: you take control of any one of their lands, with its
      counters. Do so as you declare the attack, once in each combat for each defender. A table may agree instead that
      the land is pushed back to the defender's home front.
  - id: excess-damage
    name: Excess damage
    kind: format rule
    group: attacking
    facts:
      In normal Magic: Excess damage earns nothing unless a card or an ability such as trample says so.
    text: >-
      When a source deals a land more damage than the land has life, the source's controller may scry as many cards as
      the difference.
    ruling: >-
      Count each source by itself, against the life that the land had just before. If several deal damage at once,
      their controller picks the order. The excess does not pass to another land. Scrying is not drawing, so it is not
      doubled.
  - id: losing
    name: Losing the game
    kind: format rule
    group: attacking
    aliases: [Winning the game]
    facts:
      In normal Magic: You lose when your life total is 0 or less.
    text: If you are attacked while you control no lands, you lose the game.
    ruling: >-
      You lose as the attack is declared, before any block. Having no lands is not a loss by itself, since everyone
      starts that way. Players have no life total of their own.

  - id: losing-life
    name: Losing life
    kind: format rule
    group: life
    facts:
      In normal Magic: Your life total goes down.
    text: When you would lose life, remove that many life counters from among your lands instead.
    ruling: >-
      You choose the split, over both fronts. If you have too few counters, remove them all and ignore the rest of the
      loss.
  - id: gaining-life
    name: Gaining life
    kind: format rule
    group: life
    facts:
      In normal Magic: Your life total goes up.
    text: When you would gain life, share that many life counters among your lands instead.
    ruling: You choose the split, over both fronts. With no lands, you gain nothing.
  - id: paying-life
    name: Paying life
    kind: format rule
    group: life
    facts:
      In normal Magic: You can pay any amount up to your life total.
    text: >-
      To pay life, remove that many life counters from a single land of yours. You cannot pay more than that land
      holds.
    ruling: You may pay a land's last counter, and then [[sacrifice|sacrifice]] it. You can always pay 0.
  - id: player-counters
    name: Counters on players
    kind: format rule
    group: counters
    aliases: [Energy counters]
    facts:
      In normal Magic: Poison, energy and experience counters stay with the player.
    text: When you would get a counter, put it on one of your lands instead.
    ruling: >-
      Place each counter separately, so several may go to different lands. With no lands, the counter is lost. Your
      energy, or any such count, is the total over your lands.
  - id: poison
    name: Poisoned lands
    kind: format rule
    group: counters
    aliases: [Poison counters]
    figures: {divisor: 2}
    facts:
      In normal Magic: A player with 10 poison counters loses the game.
    text: Sacrifice a land when its poison counters number more than its life counters divided by {divisor}.
    ruling: >-
      Use the land's present life, do not round, and check after every change. Losing life can therefore make old poison
      fatal. Nobody loses the game for having 10 poison counters.
  - id: sacrifice
    name: Lands with no life
    kind: format rule
    group: life
    facts:
      In normal Magic: Damage does nothing to a land that is only a land.
    text: Sacrifice a land as soon as it has no life counters.
    ruling: An indestructible land goes too, because sacrificing is not destroying.

  - id: life-total
    name: Cards that read a life total
    group: gaps
    source: house
    text: When a card asks for your life total, use the sum of the life counters on all your lands.
  - id: open-questions
    name: Questions left to the table
    group: gaps
    source: house
    text: >-
      The format says nothing of cards that set or exchange life totals, and this reference makes no ruling on them. If
      a deck has such a card, agree before the game on what it does.
