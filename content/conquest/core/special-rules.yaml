rules:
  - name: Armor Piercing
    kind: special rule
    group: core-special-rules
    source: core-rules
    term: true
    parameter: true
    text: |
      Armor Piercing X lowers the target's Defense by X against this Volley or spell. Evasion is never lowered.

  - name: Barrage
    kind: special rule
    group: core-special-rules
    source: core-rules
    term: true
    parameter: true
    figures: {half-range: 1}
    text: |
      The Stand can shoot. In a [[Volley]], Barrage X gives X dice to each Stand in the front rank, and {half-range}
      more to each within half range. The brackets give the range and any rules that the shots have.

  - name: Brutal Impact
    kind: special rule
    group: core-special-rules
    source: core-rules
    term: true
    parameter: true
    text: |
      Brutal Impact X lowers the target's Defense by X against this Stand's Impact attacks. Evasion is never lowered.

  - name: Cleave
    kind: special rule
    group: core-special-rules
    source: core-rules
    term: true
    parameter: true
    text: |
      Cleave X lowers the target's Defense by X against this Stand's attacks in a [[Clash]] or Duel. Evasion is never
      lowered.

  - name: Counter-Attack
    kind: special rule
    group: core-special-rules
    source: core-rules
    term: true
    text: |
      Every 6 that an enemy rolls when attacking this Regiment is a hit on the attacker. Wounds from those hits cause
      no Morale test.

  - name: Deadly Blades
    kind: special rule
    group: core-special-rules
    source: core-rules
    term: true
    text: |
      When the target of this Stand's close combat attacks fails a save with a 6, it takes two wounds instead of one.

  - name: Deadly Shot
    kind: special rule
    group: core-special-rules
    source: core-rules
    term: true
    text: |
      When the target of this Stand's [[Volley]] fails a save with a 6, it takes two wounds instead of one.

  - name: Devout
    kind: special rule
    group: core-special-rules
    source: core-rules
    term: true
    text: |
      When a friendly Priest casts a spell on this Regiment, one failed casting die becomes a success.

  - name: Fearless
    kind: special rule
    group: core-special-rules
    source: core-rules
    term: true
    text: |
      This Regiment ignores Terrifying.

  - name: Fiend Hunter
    kind: special rule
    group: core-special-rules
    source: core-rules
    term: true
    text: |
      Re-roll misses against Monsters and Brutes.

  - name: Flank
    kind: special rule
    group: core-special-rules
    source: core-rules
    term: true
    text: |
      This Regiment makes no roll for [[Reinforcements]]. You choose when it arrives, among the Rounds open to its
      [[Class]].

  - name: Flawless Strikes
    kind: special rule
    group: core-special-rules
    source: core-rules
    term: true
    text: |
      A close combat hit rolled on a 1 slips past armour: the target can save it with Evasion only.

  - name: Fluid Formation
    kind: special rule
    group: core-special-rules
    source: core-rules
    term: true
    text: |
      The Regiment may take a free Reform at the start or the end of its activation, and it sees in every direction.

  - name: Flurry
    kind: special rule
    group: core-special-rules
    source: core-rules
    term: true
    text: |
      Re-roll misses in a [[Clash]] or Duel.
    ruling: |
      Flurry does not help Impact attacks. That is how the transcriber of the core rules reads it; it is not a printed
      rule.

  - name: Fly
    kind: special rule
    group: core-special-rules
    source: core-rules
    term: true
    text: |
      The Regiment can move over other Regiments and over terrain.

  - name: Forward Force
    kind: special rule
    group: core-special-rules
    source: core-rules
    term: true
    text: |
      The Regiment that this Character joins has Flank, unless it is a Monster.

  - name: Fury
    kind: special rule
    group: core-special-rules
    source: core-rules
    term: true
    figures: {attacks: 1}
    text: |
      After a successful [[Charge]], the Regiment has +{attacks} [[Attacks]].

  - name: Glorious Charge
    kind: special rule
    group: core-special-rules
    source: core-rules
    term: true
    figures: {clash: 1, terrifying: 1}
    text: |
      The Regiment makes its Impact attacks with +{clash} [[Clash]] and with Terrifying {terrifying}.

  - name: Hardened
    kind: special rule
    group: core-special-rules
    source: core-rules
    term: true
    parameter: true
    text: |
      Hardened X takes X off any Cleave, Armor Piercing or Brutal Impact used against this Regiment, down to 0.

  - name: Impact
    kind: special rule
    group: core-special-rules
    source: core-rules
    term: true
    parameter: true
    text: |
      After a successful [[Charge]], Impact X gives X attacks to every Stand, whether or not it touches the enemy.
      They hit on the Stand's [[Clash]], with no help from being Inspired.

  - name: Indomitable
    kind: special rule
    group: core-special-rules
    source: core-rules
    term: true
    parameter: true
    text: |
      Indomitable X turns X failed dice of a Morale test into passes. By one source, it works even against an attack
      from the rear.

  - name: Irregular
    kind: special rule
    group: core-special-rules
    source: core-rules
    term: true
    text: |
      The Regiment is ignored when you work out Reinforcement Lines, and only Irregular Stands may join it.

  - name: Juggernaut
    kind: special rule
    group: core-special-rules
    source: core-rules
    term: true
    figures: {charge: 5}
    text: |
      Do not roll for this Regiment's [[Charge]]. It always reaches its [[March]] plus {charge} inches.

  - name: Leader
    kind: special rule
    group: core-special-rules
    source: core-rules
    term: true
    figures: {dice: 1}
    text: |
      The Command Stand rolls {dice} extra die in a [[Clash]] or [[Volley]].

  - name: Lethal Demise
    kind: special rule
    group: core-special-rules
    source: core-rules
    term: true
    parameter: true
    text: |
      These Stands take their killers with them. With Lethal Demise X, an enemy in contact suffers X automatic hits
      for each one that it destroys. The hits cause no Morale test.
    ruling: |
      It works only on Stands lost in a [[Clash]]. That is how the transcriber of the core rules reads it; it is not a
      printed rule.

  - name: Linebreaker
    kind: special rule
    group: core-special-rules
    source: core-rules
    text: |
      This Regiment's attacks ignore Shield and Bastion. The special rule has nothing to do with the Linebreakers of
      the Break the Line scenario.

  - name: Loose Formation
    kind: special rule
    group: core-special-rules
    source: core-rules
    term: true
    text: |
      Halve the Barrage dice and the spell hits aimed at this Regiment. Barrage is rounded up, and is halved only once
      even if there is Cover too. In exchange, the Regiment makes no Impact attacks.

  - name: Oblivious
    kind: special rule
    group: core-special-rules
    source: core-rules
    term: true
    text: |
      The Regiment takes one wound for every two failed Morale dice, rounding up.

  - name: Parry
    kind: special rule
    group: core-special-rules
    source: core-rules
    term: true
    text: |
      Enemies engaged with this Regiment cannot re-roll their misses.

  - name: Precise Shot
    kind: special rule
    group: core-special-rules
    source: core-rules
    term: true
    text: |
      A [[Volley]] hit rolled on a 1 slips past armour: the target can save it with Evasion only.

  - name: Priest
    kind: special rule
    group: core-special-rules
    source: core-rules
    term: true
    parameter: true
    text: |
      A spellcaster. Priest X rolls X dice when [[Casting a spell]].

  - name: Quicksilver Strike
    kind: special rule
    group: core-special-rules
    source: core-rules
    term: true
    text: |
      This Character strikes first in a Duel.

  - name: Rapid Volley
    kind: special rule
    group: core-special-rules
    source: core-rules
    term: true
    text: |
      In a [[Volley]], every hit roll of 1 scores one more hit.

  - name: Relentless Blows
    kind: special rule
    group: core-special-rules
    source: core-rules
    term: true
    text: |
      In a [[Clash]], every hit roll of 1 scores one more hit.

  - name: Shield
    kind: special rule
    group: core-special-rules
    source: core-rules
    term: true
    figures: {defense: 1}
    text: |
      The Regiment has +{defense} Defense against attacks from its front.

  - name: Shock
    kind: special rule
    group: core-special-rules
    source: core-rules
    term: true
    figures: {clash: 1}
    text: |
      After a successful [[Charge]], the Regiment has +{clash} [[Clash]].

  - name: Smite
    kind: special rule
    group: core-special-rules
    source: core-rules
    term: true
    text: |
      The target can save against these attacks with Evasion only.

  - name: Support
    kind: special rule
    group: core-special-rules
    source: core-rules
    term: true
    parameter: true
    text: |
      With Support X, each Stand that is not touching the enemy makes X attacks in a [[Clash]] instead of one. The
      rule is lost while the Regiment is engaged in its flank or rear.

  - name: Tenacious
    kind: special rule
    group: core-special-rules
    source: core-rules
    term: true
    parameter: true
    text: |
      Tenacious X turns X failed saves into successes.

      Two details are unknown: which failed die it cancels, which matters against Deadly Blades, and whether it works
      once an action or once for each pool of dice.

  - name: Terrifying
    kind: special rule
    group: core-special-rules
    source: core-rules
    term: true
    parameter: true
    text: |
      An enemy in contact has X less Resolve when it tests Morale for wounds caused by a Regiment with Terrifying X.
      Fearless enemies are unmoved.

  - name: Trample
    kind: special rule
    group: core-special-rules
    source: core-rules
    term: true
    parameter: true
    text: |
      When this Regiment's activation ends, Trample X deals X automatic hits for each of its Stands to the enemy
      engaged to its front. The hits cause no Morale test.

  - name: Unstoppable
    kind: special rule
    group: core-special-rules
    source: core-rules
    term: true
    text: |
      The Regiment may re-roll a failed [[Charge]].

  - name: Untouchable
    kind: special rule
    group: core-special-rules
    source: core-rules
    term: true
    text: |
      Re-roll any save that fails on a 6.

  - name: Vanguard
    kind: special rule
    group: core-special-rules
    source: core-rules
    term: true
    parameter: true
    text: |
      Vanguard X adds X inches to the first [[March]] that the Regiment makes as it arrives on the table.

  - name: Wizard
    kind: special rule
    group: core-special-rules
    source: core-rules
    term: true
    parameter: true
    text: |
      A spellcaster. Wizard X rolls X dice when [[Casting a spell]].
