# What the data does not say of itself. Edit it freely: names are the data's own, and * stands for any words.
game_profile:
  systems: [sys-31d1-bf57-53ea-ad55, Warhammer The Old World]
  stat_kinds: [Model]
  groups:
    Forces of Fantasy:
      [Dwarfen Mountain Holds*, High Elf Realms*, Kingdom of Bretonnia*, The Empire of Man*, Wood Elf Realms*]
    Ravening Hordes: [Beastmen Brayherds*, Orc and Goblin Tribes*, Tomb Kings of Khemri*, Warriors of Chaos*]
    Arcane Journals: [Grand Cathay*, Realms of Man*]
    Legacy armies: [Chaos Dwarfs, Daemons of Chaos, Dark Elves, Lizardmen, Ogre Kingdoms, Skaven, Vampire Counts]
  short_names: {Realms of Man - Renegade Crowns: Renegade Crowns}

sources:
  - id: attack-summary
    kind: community
    name: A summary of shooting and combat
    note: In Rulebinder's words, from the data's rule texts.
  - {id: attack-rulings, kind: house, name: Rulebinder's rulings for attack odds}
  - id: play-summary
    kind: community
    name: A summary of the course of a game
    note: In Rulebinder's words, from the data's rule texts and the turn sequence at tow.whfb.app.

rules:
  - name: Counting attacks and shots
    id: attack-count
    source: attack-summary
    text: >-
      In combat a model rolls as many dice as its A, or one if it does not touch the enemy. It shoots once,
      unless it chooses to use Multiple Shots.
    ruling: Every model that you count attacks. Ranks, Initiative and who can see are yours to work out.
  - name: Hitting in combat
    id: attack-fight
    source: attack-summary
    text: >-
      Set the attacker's WS against the target's. More than double hits on 2+ and more on 3+. Less than half
      hits on 5+, and anything else on 4+. A natural 1 misses, and a natural 6 hits.
  - name: Hitting with a shot
    id: attack-shoot
    source: attack-summary
    text: >-
      BS 1 hits on 6+, and each further point makes that one easier, down to 2+. From BS 6 a miss gets a second
      try, with no modifiers, on 6+ down to 2+ at BS 10. Moving, long range, standing to shoot and partial cover
      each cost 1, and full cover 2. A need of 7, 8 or 9 takes a 6 and then a 4+, 5+ or 6. A natural 1 misses.
  - name: Wounding a target
    id: attack-wound
    source: attack-summary
    text: >-
      Where S equals T, a hit wounds on 4+. Each point of difference moves that by one, as far as 2+ and 6+.
      A T that is six or more above the S cannot be wounded. A natural 1 fails.
    ruling: >-
      Where a weapon's notes keep its Strength, AP or Armour Bane for a charge, those wait for the switch.
  - name: Saving with armour
    id: attack-armour
    source: attack-summary
    text: >-
      Light armour saves on 6+, heavy on 5+ and full plate on 4+. A shield, barding and Armoured Hide improve
      that, or the 7+ of no armour, as far as 2+, or 3+ for chariots, monsters and war machines. AP then makes
      the roll harder. A natural 1 fails.
  - name: Saving with a ward
    id: attack-ward
    source: attack-summary
    text: A wound that gets past armour may be stopped by the model's best ward, which AP leaves alone.
  - name: Losing wounds
    id: attack-damage
    source: attack-summary
    text: >-
      Each unsaved wound costs one model one Wound, or more with Multiple Wounds, Killing Blow or Monster
      Slayer. What is left over when it dies is lost.
  - name: Regenerating wounds
    id: attack-regenerate
    source: attack-summary
    text: A model with Regeneration rolls to win back each Wound that it loses.
    ruling: Against Multiple Wounds it rolls once for each, up to the W on its profile.
  - name: Rules that leave the odds alone
    id: attack-no-bearing
    source: attack-rulings
    text: >-
      Some rules say only when a weapon may be used, who strikes first or how many models may attack. The odds
      take it that the models you count do attack.
  - name: The course of a game
    id: play-course
    source: play-summary
    text: >-
      In each round both players take a turn of four phases: Strategy, Movement, Shooting and Combat. The
      scenario says how many rounds there are.

play:
  rule: play-course
  turns: true
  wounds: [W]
  phases:
    - id: strategy
      name: Strategy
      words: [strategy phase, start of turn sub-phase, command sub-phase, conjuration sub-phase,
              rally fleeing troops sub-phase]
      hints: [enchantment, hex, rally test]
    - id: movement
      name: Movement
      words: [movement phase, moves sub-phase, charge reactions sub-phase]
      hints: [conveyance, charge roll, charge reaction, declare a charge, march]
    - id: shooting
      name: Shooting
      words: [shooting phase]
      hints: [magic missile, magical vortex, shooting, shoot]
    - id: combat
      name: Combat
      words: [combat phase, combat sub-phase, fight sub-phase]
      hints: [assailment, combat result, break test, round of combat]

attack:
  weapons: [Weapon, Magic Weapons]
  keywords: [Special Rules]
  kinds: {Combat: fighting, Shooting: not fighting}
  only_one: 1
  notes: [Notes, Note]
  leaders: [Characters, Named Characters]
  wounds: target.W
  values:
    # A typed weapon has its bearer's stats too, and shoots if it has BS and no WS.
    - id: fighting
      formula: weapon.R has 'Combat' or weapon.WS and not weapon.BS or 0
    - {id: skill, formula: weapon.WS or attacker.WS}
    - {id: aim, formula: weapon.BS or attacker.BS}
    - id: to_hit
      cases:
        skill > 2 * target.WS: 2
        skill > target.WS: 3
        2 * skill < target.WS: 5
        otherwise: 4
    - id: blunt
      formula: >-
        (weapon.Notes has 'Strength and Armour Piercing modifiers apply only' and weapon.Notes has 'charged')
        and not charged
    - id: spent
      formula: >-
        weapon.Notes has 'Strength modifier and Armour Bane (1) special rule apply only' and not charged
    - {id: strength, formula: (blunt or spent) and attacker.S or weapon.S}
    - {id: piercing, formula: "not blunt and max(weapon.AP, -weapon.AP) or 0"}
    - id: on_foot_or_horse
      formula: >-
        target.Troop_Type has 'infantry/cavalry' or target has 'Infantry/Regular Infantry/Heavy Infantry/Monstrous
        Infantry/Swarms/Cavalry/Light Cavalry/Heavy Cavalry/Monstrous Cavalry/War Beasts'
    - id: monster
      formula: >-
        target.Troop_Type has 'monstrous creature/behemoth' or target has 'Monster/Monstrous Creature/Behemoth'
    - id: machine
      formula: >-
        target.Troop_Type has 'chariot/war machine' or target has 'Chariot/Light Chariot/Heavy Chariot/War Machine'
    - id: small
      formula: >-
        target.Troop_Type has 'regular infantry/heavy infantry/light cavalry/heavy cavalry/war beasts/war beast'
        or target has 'Regular Infantry/Heavy Infantry/Light Cavalry/Heavy Cavalry/War Beasts'
    # A model's own special rules do not pass to a magic weapon, where their texts say so.
    - {id: mundane, formula: not weapon has 'Magic Weapons'}
    - id: slaying
      formula: >-
        fighting and critical.wound
        and ((weapon has 'Killing Blow' or attacker has 'Killing Blow') and on_foot_or_horse
        or (weapon has 'Monster Slayer' or attacker has 'Monster Slayer') and monster)
    - id: cleaving
      formula: >-
        fighting and critical.wound and (weapon has 'Cleaving Blow' or attacker has 'Cleaving Blow') and small
    - {id: sees_cover, formula: not (weapon has 'Ignores Cover' or attacker has 'Ignores Cover')}
    - id: dice
      cases:
        fighting and supporting: 1
        fighting: weapon.A or attacker.A
        otherwise: 1
  steps:
    - {id: attacks, name: Attacks, rule: attack-count, does: dice, amount: dice}
    - {id: hit, name: Hits, rule: attack-fight, does: roll, when: fighting, needs: to_hit, fails: [1], critical: 6}
    - id: shot
      name: Hits
      rule: attack-shoot
      does: roll
      when: not fighting
      needs: max(7 - aim, 2)
      fails: [1]
      critical: 6
      critical_passes: false
      then: {"7": 4, "8": 5, "9": 6}
    - {id: wound, name: Wounds, rule: attack-wound, does: roll, needs: "min(max(4 + target.T - strength, 2), 6)",
       fails: [1], critical: 6, critical_passes: false}
    - {id: armour, name: Wounds past armour, rule: attack-armour, does: save, needs: target.AV or 7, fails: [1]}
    - {id: ward, name: Unsaved wounds, rule: attack-ward, does: save, needs: target.Ward, fails: [1]}
    - {id: damage, name: Wounds lost, rule: attack-damage, does: damage, amount: 1}
    - {id: regeneration, name: Wounds not regenerated, rule: attack-regenerate, does: ignore}
  switches:
    - {id: charged, name: Charged 3″ or more}
    - {id: supporting, name: Not in base contact, rule: attack-count}
    - {id: hatred, name: Re-roll failed hits in combat}
    - {id: no_shield, name: Target cannot use its shield}
    - {id: moved, name: Moved, rule: attack-shoot}
    - {id: long_range, name: Long range, rule: attack-shoot}
    - {id: stand_and_shoot, name: Stand & Shoot, rule: attack-shoot}
    - {id: cover, name: Partial cover, rule: attack-shoot}
    - {id: full_cover, name: Full cover, rule: attack-shoot}
    - {id: multiple_shots, name: Fire multiple shots}
  effects:
    - {weapon: ["Multiple Shots ({x})"], when: multiple_shots and not fighting, step: attacks, set: x}
    - {weapon: ["Extra Attacks ({x})", "Extra Atacks ({x})"], when: fighting and not supporting, step: attacks,
       add: x}
    - {attacker: ["Extra Attacks ({x})"], when: fighting and not supporting, step: attacks, add: x}
    - {weapon: [Furious Charge], attacker: [Furious Charge], when: fighting and charged and not supporting,
       step: attacks, add: 1}
    - {attacker: [Frenzy], when: fighting and charged and not supporting, step: attacks, add: 1}

    - {rule: attack-fight, when: hatred, step: hit, reroll: failures}
    - {rule: attack-shoot, when: aim > 5, step: shot, again: "max(12 - aim, 2)"}
    - {rule: attack-shoot, when: moved and not weapon has 'Quick Shot/Quick Shoot', step: shot, add: -1}
    - {weapon: [Ponderous], when: moved and not weapon has 'Quick Shot/Quick Shoot', step: shot, add: -1}
    - {rule: attack-shoot, when: long_range and not stand_and_shoot, step: shot, add: -1}
    - rule: attack-shoot
      when: stand_and_shoot and not (weapon has 'Dwarf Crafted' or attacker has 'Dwarf Crafted')
      step: shot
      add: -1
    - {rule: attack-shoot, when: cover and not full_cover and sees_cover, step: shot, add: -1}
    - {rule: attack-shoot, when: full_cover and sees_cover, step: shot, add: -2}
    - {weapon: ["Multiple Shots ({x})"], when: multiple_shots, step: shot, add: -1}

    - weapon: [Poisoned Attacks]
      attacker: [Poisoned Attacks]
      when: (critical.hit or critical.shot) and (mundane or weapon has 'Poisoned Attacks')
      step: wound
      add: 2
    - {rule: attack-wound, when: target.T - strength > 5, step: wound, fails: 6}
    - target: [Ethereal]
      when: mundane and not (weapon has 'Magical Attacks' or attacker has 'Magical Attacks')
      step: wound
      fails: 6

    # The armour value is built up in this order, and AP comes after.
    - {rule: attack-armour, target: [Light Armour], step: armour, set: "min(value, 6)"}
    - {rule: attack-armour, target: [Heavy Armour], step: armour, set: "min(value, 5)"}
    - {rule: attack-armour, target: [Full Plate Armour], step: armour, set: "min(value, 4)"}
    - {rule: attack-armour, when: target has 'Shield/Shields' and not (fighting and no_shield), step: armour,
       set: value - 1}
    - {rule: attack-armour, when: target has 'Barding', step: armour, set: value - 1}
    - {target: ["Armoured Hide ({x})"], step: armour, set: value - x}
    - {rule: attack-armour, target: ["Armour Value {x}"], step: armour, set: "min(value, x)"}
    - {step: armour, set: "max(value, (monster or machine) and 3 or 2)"}
    - {step: armour, add: -piercing}
    - rule: attack-armour
      when: weapon.Notes has 'has an AP of -2 against enemy models the wielder charged' and charged
      step: armour
      add: piercing - 2
    - {weapon: ["Armour Bane ({x})"], when: critical.wound and not spent, step: armour, add: -x}
    - {attacker: ["Armour Bane ({x})"], when: critical.wound, step: armour, add: -x, stacks: true}
    - {target: [Gromril Armour], step: armour, reroll: ones}
    - {rule: attack-damage, when: slaying or cleaving, step: armour, skip: true}

    - {target: ["Chaos Armour ({x})", "Ward ({x})", "Ward Save ({x})"], step: ward, needs: x}

    - {weapon: ["Multiple Wounds ({x})", "Multiple Wound ({x})"], attacker: ["Multiple Wounds ({x})"], step: damage,
       set: "min(x, target.W)"}
    - {rule: attack-damage, when: slaying, step: damage, set: target.W}

    - {target: ["Regeneration ({x})"], step: regeneration, needs: x}
    - {when: slaying or cleaving, step: regeneration, skip: true}
    - target: [Flammable]
      when: weapon has 'Flaming Attacks' or mundane and attacker has 'Flaming Attacks'
      step: regeneration
      skip: true

    - weapon: &conditional
        [Cleaving Blow, Dwarf Crafted, Flaming Attacks, Ignores Cover, Killing Blow, Magical Attacks,
         Monster Slayer, Quick Shot, Quick Shoot]
      attacker: *conditional
    - rule: attack-no-bearing
      weapon: &timing
        [Cumbersome, Fight in Extra Rank, Move & Shoot, Move or Shoot, Requires Two Hands, Require Two Hands,
         Strike First, Strike Last, Strikes Last, Volley Fire]
      attacker: *timing
      target: *timing
    - {when: weapon.Notes has 'all models are assumed to be equipped with a hand weapon'}
    - attacker:
        [Light Armour, Heavy Armour, Full Plate Armour, Shield, Barding, "Armour Value {x}", "Armoured Hide ({x})",
         "Regeneration ({x})"]
  examples:
    # 10 × 2/3 × 2/3 × 5/6
    - {name: Swordsmen against heavy armour, weapon: WS=4; A=1; S=4; AP=-1, target: WS=3; T=3; W=1; AV=5+,
       models: 10, targets: 20, slain: 3.7037}
    # A need of 7: 12 × 1/6 × 1/2 × 1/2
    - {name: A long shot into full cover, weapon: BS=3; S=3; AP=0, target: T=3; W=1, models: 12, targets: 20,
       switches: [long_range, full_cover], slain: 0.5000}
    # 18 × 1/2 × (2/6 × 1/2 + 1/6 × 5/6)
    - {name: Armour Bane bites on a 6 to wound, weapon: BS=3; S=3; AP=0; Special Rules=Armour Bane (2),
       target: T=3; W=1; AV=4+, models: 18, targets: 20, slain: 2.7500}
