rules:
  - name: Round
    source: core-rules
    group: round
    text: |
      A battle is played in Rounds, each of five phases:

      1. **Reinforcement:** see which [[Reinforcements]] arrive.
      2. **Command:** each player orders a Command Stack.
      3. **Supremacy:** roll for [[supremacy-phase|who goes first]].
      4. **Action:** take turns to draw a card and [[activation|activate]] a unit.
      5. **Victory:** score.

  - name: Reinforcements
    source: core-rules
    group: round
    # `light-2` is the highest roll that brings a Light Regiment in Round 2; `light-sure` is its Round of no roll.
    figures:
      {light-1: 4, light-2: 4, light-sure: 3, medium-2: 2, medium-3: 4, medium-sure: 4, heavy-3: 2, heavy-4: 4,
       heavy-sure: 5}
    text: |
      Every Regiment begins off the table. At the start of each Round, roll a die for each one that may arrive. One of
      them each Round can come on without rolling.

      | Round | Light | Medium | Heavy |
      |---|---|---|---|
      | 1 | 1–{light-1} | – | – |
      | 2 | 1–{light-2} | 1–{medium-2} | – |
      | {light-sure} | no roll | 1–{medium-3} | 1–{heavy-3} |
      | {medium-sure} | | no roll | 1–{heavy-4} |
      | {heavy-sure} | | | no roll |

      An arriving Regiment must [[March]] first, and cannot [[Charge]] that Round.

  - name: Command Stack
    source: core-rules
    group: round
    term: true
    text: |
      Your plan for the Round: a pile of Command Cards, one for each Regiment and Character that is on the table or
      arriving. You order it in secret in the Command Phase, and then the players take turns to draw. The Yoroni use
      Ideal Cards instead.

  - name: Supremacy Phase
    source: core-rules
    group: round
    term: true
    text: |
      Each player rolls a die, and the one with fewer cards may subtract 1. The lower result chooses who draws first;
      roll again on a tie. [[Activated]] abilities are declared now.

  - name: Activation
    source: core-rules
    group: round
    figures: {actions: 2, most: 3, character: 1}
    text: |
      A unit's turn to act. A Regiment resolves at most one Draw Event, then takes {actions} different actions, though
      it may [[March]] twice. Free actions can bring the total to {most} and no higher. A Character takes {character}
      action.

  - name: Draw Event
    source: core-rules
    group: round
    term: true
    text: |
      An effect that you may choose to use when a unit's card is drawn, before it takes any action.

  - name: Entourage Activation
    source: core-rules
    group: round
    term: true
    text: |
      After a Character acts, draw your next card. If it belongs to the Regiment that the Character has joined, that
      Regiment acts straight away. The Yoroni [[no-entourage|normally cannot do this]].

  - name: Charge
    source: core-rules
    group: actions
    text: |
      Roll a die and add the Regiment's lowest [[March]]. If that many inches reach the target, the Charge succeeds:
      the Regiment makes its Impact attacks and is Inspired. If not, it moves the inches shown on the die and stops.

  - name: Duel
    source: core-rules
    group: actions
    term: true
    text: |
      One Character challenges another, and the two strike at the same time. If the challenge is refused, then for the
      rest of the Round the refuser's Regiment cannot seize, be Inspired or use its best Resolve.

  - name: Aimed Shot
    source: core-rules
    group: actions
    term: true
    figures: {bonus: 1, reroll-at: 5}
    text: |
      Adds {bonus} to [[Volley]], after every other change. If that would make it {reroll-at} or more, re-roll 6s to
      hit instead.

  - name: Rally
    source: core-rules
    group: actions
    term: true
    text: |
      An action for a Regiment that is out of combat. It stops being Broken.

  - name: Combat Rally
    source: core-rules
    group: actions
    term: true
    text: |
      An action for a Regiment that is in combat. It stops being Broken.

  - name: Pass
    source: core-rules
    group: actions
    text: |
      Give up an action and do nothing with it.

  - name: Casting a spell
    source: core-rules
    group: magic
    figures: {successes: 2, interference: 10, penalty: 1}
    text: |
      A Priest X or Wizard X rolls X dice. Each die that shows the spell's Attunement or less is a success, and the
      spell needs {successes} of them. An enemy caster within {interference} inches lowers the Attunement by
      {penalty}.

  - name: Attunement
    source: core-rules
    group: magic
    term: true
    text: |
      The number that a die must not exceed to count as a success when [[Casting a spell]]. The higher it is, the
      easier the spell.

  - name: Scaling
    source: core-rules
    group: magic
    term: true
    text: |
      A Scaling spell is harder to cast on a large target. It needs 1 more success against 4 to 6 Stands or a Monster,
      2 more against 7 to 9 Stands, and 3 more against 10 or more.

  - name: Objective zone
    source: core-rules
    group: objectives
    figures: {first: 2}
    text: |
      A circle on the table, measured across: a 6-inch zone has a 3-inch radius. Any Stand that overlaps it is inside.
      Under the tournament pack, zones score from Round {first}.

  - name: Seizing
    source: core-rules
    group: objectives
    text: |
      You seize an [[objective-zone|objective zone]] when you have both more Stands in it than your opponent and a
      higher seizing value. A Light Stand is worth {light.seizing}, a Medium one {medium.seizing}, a Heavy one
      {heavy.seizing} and a Monster {monster.seizing}. Broken Regiments are worth nothing. You can never seize a zone
      that is friendly to you.
    ruling: |
      In a tie, nobody seizes the zone. That is how the transcriber of the core rules reads it; it is not a printed
      rule.

  - name: Objective marker
    source: core-rules
    group: objectives
    figures: {size: 2, wounds: 3, defense: 3, first: 2, most: 1, heavy: 2}
    text: |
      A target that denies its zone to the enemy. It has [[Size]] {size}, {wounds} [[Wounds]], Defense {defense} and
      no Resolve, and can be attacked from Round {first}. One action deals it at most {most} wound, or {heavy} if it
      is a Heavy Regiment's [[Clash]] or [[Charge]]. A [[Volley]] must be within half range. Track each player's
      damage separately.
