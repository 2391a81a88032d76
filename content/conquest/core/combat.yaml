rules:
  - name: Dice rolls
    group: combat
    source: core-rules
    text: |
      Roll six-sided dice, and hope to roll low: a die succeeds when it shows the characteristic or less. A 6 always
      fails, and a 1 always succeeds unless it is a save. No characteristic falls below 0.

      A die is re-rolled once at most. If one rule makes you re-roll successes and another lets you re-roll failures,
      they cancel out.
    ruling: |
      A 6 fails a save too, however high the Defense. That is how the transcriber of the core rules reads it; it is
      not a printed rule.

  - name: Stacking special rules
    group: combat
    source: core-rules
    text: |
      If a Stand has the same rule twice with plain numbers, only the higher counts. A number with a plus sign is
      added instead, so Impact 2 with Impact (+1) is Impact 3.

  - name: Attack sequence
    group: combat
    source: core-rules
    text: |
      1. **Gather dice.** Use [[Attacks]] for a [[Clash]], Impact after a [[Charge]], or Barrage for a [[Volley]].
      2. **Roll to hit** against Clash, or against Volley when shooting.
      3. **Save.** The target rolls a die for each hit, against the higher of its Evasion and what remains of its
         Defense. A save of 0 stops nothing. Apply Tenacious afterwards.
      4. **Take wounds,** one for each failed save. Finish off one Stand before wounding the next, beginning with the
         rear rank and ending with the Command Stand. Joined Characters take none.
      5. **Test Morale,** unless the attack was a Volley.

      How wounds and saves are shared out in a Modular Regiment whose Stands differ is unknown.

  - name: Morale
    group: combat
    source: core-rules
    term: true
    figures:
      {small: 4, small-bonus: 1, large: 7, large-bonus: 2, huge: 10, huge-bonus: 3}
    text: |
      After wounds from a [[Clash]], Impact attacks or a spell, roll a die for each wound. Every die above the
      Regiment's Resolve is one more wound, and those cause no new test.

      - Use the best Resolve in the Regiment, a joined Character's included.
      - Add {small-bonus} for {small} or more Stands, {large-bonus} for {large} or more, or {huge-bonus} for {huge} or
        more. Count the Character, and count after removing casualties.
      - Subtract the attacker's Terrifying.
      - Attacked in the flank, re-roll the dice that pass. Attacked in the rear, all of them fail.
      - Last, apply Indomitable and then Oblivious.

  - name: Inspired
    group: combat
    source: core-rules
    term: true
    figures: {bonus: 1, reroll-at: 5}
    text: |
      A Regiment is Inspired by a successful [[Charge]] or by the Inspire action. It adds {bonus} to its [[Clash]],
      after every other change; if that would make it {reroll-at} or more, it re-rolls 6s to hit instead. Impact
      attacks never benefit.

  - name: Broken
    group: combat
    source: core-rules
    term: true
    text: |
      A Regiment breaks once it has lost half or more of the Stands that it had when the Round began, or when it last
      rallied. Until it takes a Rally or Combat Rally it uses its lowest Resolve, and cannot [[Charge]], heal, seize
      or be Inspired.
    ruling: |
      A Broken Regiment keeps the Morale bonus for its size. That is how the transcriber of the core rules reads it;
      it is not a printed rule.

  - name: Shattered
    group: combat
    source: core-rules
    term: true
    text: |
      If a Broken Regiment goes on to lose half of its remaining Stands in the same Round, it is Shattered and
      destroyed outright.
