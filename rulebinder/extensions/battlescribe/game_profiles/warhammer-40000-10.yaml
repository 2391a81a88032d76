# What the data does not say of itself. Edit it freely: names are the data's own, and * stands for any words.
game_profile:
  systems: [sys-352e-adc2-7639-d6a9, "Warhammer 40,000 10th Edition"]
  configuration: [Configuration, Show/Hide Options, Order of Battle, Reference]
  setup: [Battle Size, Detachment*]
  limits: {"*Incursion (1000*": 1000, "*Strike Force (2000*": 2000, "*Onslaught (3000*": 3000}
  stat_kinds: [Unit]
  ability_stats:
    - {name: INV, abilities: [Invulnerable Save*], qualified_by: ["*against*", "*while*", "*cannot*"]}
  detachments: [Detachment*]
  groups:
    Space Marines: ["Imperium - Adeptus Astartes*"]
    Imperium: ["Imperium*"]
    Chaos: ["Chaos*"]
    Xenos: ["Xenos*"]

sources:
  - id: attack-summary
    kind: community
    name: A summary of the attack sequence
    note: In Rulebinder's words, from the data's rule texts and players' accounts of the core rules.
  - {id: attack-rulings, kind: house, name: Rulebinder's rulings for attack odds}
  - id: play-summary
    kind: community
    name: A summary of the course of a game
    note: In Rulebinder's words, from the data's rule texts and the summary at dakkapedia.com/core-rules.

# The data has the rules of weapon keywords. These are the ones that it lacks.
rules:
  - name: Counting attacks
    id: attack-count
    source: attack-summary
    text: >-
      Each model rolls as many dice as its weapon's A. Rapid Fire adds more within half range, and Blast adds
      more against a large unit.
  - name: Rolling to hit
    id: attack-hit
    source: attack-summary
    text: >-
      A die hits if it reaches the weapon's BS or WS. A natural 1 misses. A natural 6 hits and is critical,
      which sets off Lethal Hits and Sustained Hits. All modifiers together, such as Heavy and Stealth, move
      the roll by one at most. No die is re-rolled twice.
  - name: Rolling to wound
    id: attack-wound
    source: attack-summary
    text: >-
      Set the weapon's S against the target's T. Double or more wounds on 2+, more on 3+, the same on 4+, less
      on 5+, and half or less on 6+. A natural 1 fails. A natural 6 wounds and is critical, which sets off
      Devastating Wounds. All modifiers together move the roll by one at most.
  - name: Rolling to save
    id: attack-save
    source: attack-summary
    text: >-
      The target rolls against its SV, made worse by the weapon's AP, or against its invulnerable save, which AP
      leaves alone. A natural 1 fails.
    ruling: The target always takes the likelier of its two saves.
  - name: Saving in cover
    id: attack-cover
    source: attack-summary
    text: >-
      Cover adds 1 to an armour save against shooting, and never to an invulnerable save. A model whose SV is 3+
      or better gains nothing from it against AP 0.
  - name: Dealing damage
    id: attack-damage
    source: attack-summary
    text: >-
      Each failed save takes the weapon's D from one model, and a wounded model is hit first. What is left over
      when it dies is lost, even with Devastating Wounds. Halving comes before adding and subtracting, and
      rounds up. Damage never falls below 1.
    ruling: >-
      Weapons are resolved one after another, each with its own Devastating Wounds, which the rule holds back
      until the whole unit has attacked.
  - name: Ignoring wounds
    id: attack-ignore
    source: attack-summary
    text: A model with Feel No Pain rolls a die for each wound that it would lose. Only its best such ability counts.
  - name: Bonuses from other rules
    id: attack-bonuses
    source: attack-rulings
    text: >-
      Stratagems, auras and a unit's own abilities count only through the switches. A re-roll of failures takes
      every failed die. One of non-criticals takes plain successes too, which may then fail. Where hits of 5+
      are critical, the die must still hit.
  - name: Keywords that leave the odds alone
    id: attack-no-bearing
    source: attack-rulings
    text: >-
      Assault, Pistol, One Shot and Extra Attacks say when a weapon may be used, and the odds take it that it
      may. Hazardous harms the bearer, which is not counted. Precision is taken not to be used. Psychic matters
      only to defences that name it. The same holds for a keyword that acts before or after the attack.
  - name: The course of a game
    id: play-course
    source: play-summary
    text: >-
      A battle has five rounds, in which each player takes a turn: Command, Movement, Shooting, Charge and Fight.
      As each turn's Command phase begins, both players gain a command point.

play:
  rule: play-course
  rounds: 5
  turns: true
  wounds: [W]
  phases:
    - id: command
      name: Command
      words: [command phase, command phases, start of the battle round, start of each battle round,
              start of any battle round, start of * turn, start of your opponent's turn]
    - id: movement
      name: Movement
      words: [movement phase, movement phases, movement or * phase]
      hints: [normal move, advance move, fall back move, advance roll, advance rolls, advance and charge rolls,
              advances, falls back, remains stationary]
    - id: shooting
      name: Shooting
      words: [shooting phase, shooting phases, shooting or * phase]
      hints: [ranged attack, ranged attacks, ranged weapon, ranged weapons, to shoot, has shot]
    - id: charge
      name: Charge
      words: [charge phase, charge phases]
      hints: [charge move, charge roll, charge rolls, declare a charge, declares a charge]
    - id: fight
      name: Fight
      words: [fight phase, fight phases, end of * turn, end of your opponent's turn]
      hints: [melee attack, melee attacks, melee weapon, melee weapons, to fight, has fought]
  counters:
    - {id: cp, name: Command points, short: CP, rule: play-course, each_turn: 1}
    - {id: vp, name: Victory points, short: VP, scores: true}
  words:
    before: [declare battle formations, during deployment, both players have deployed, start of the battle,
             start of the first battle round]

attack:
  weapons: [Ranged Weapons, Melee Weapons, C'tan Powers]
  only_one: weapon.WS and not weapon has 'Extra Attacks'
  either: weapon has 'Pistol' and not attacker has 'Monster/Vehicle'
  leaders: [Character]
  wounds: target.W
  values:
    - {id: shooting, formula: not weapon.WS}
    # A player may type AP with or without its minus sign.
    - {id: piercing, formula: "max(weapon.AP, -weapon.AP) or 0"}
    - id: to_wound
      cases:
        weapon.S >= 2 * target.T: 2
        weapon.S > target.T: 3
        weapon.S == target.T: 4
        2 * weapon.S > target.T: 5
        otherwise: 6
    - id: covered
      formula: >-
        shooting and not weapon has 'Ignores Cover' and (piercing or target.SV > 3)
        and (cover or weapon has 'Indirect Fire' and unseen)
  steps:
    - {id: attacks, name: Attacks, rule: attack-count, does: dice, amount: weapon.A}
    - id: hit
      name: Hits
      rule: attack-hit
      does: roll
      needs: weapon.BS or weapon.WS
      fails: [1]
      passes: [6]
      critical: 6
      critical_passes: false
      least: -1
      most: 1
    - {id: wound, name: Wounds, rule: attack-wound, does: roll, needs: to_wound, fails: [1], critical: 6,
       least: -1, most: 1}
    - id: save
      name: Unsaved wounds
      rule: attack-save
      does: save
      best_of: {armour: target.SV + piercing, invulnerable: target.INV}
      fails: [1]
    - {id: damage, name: Damage, rule: attack-damage, does: damage, amount: weapon.D}
    - {id: feel_no_pain, name: Damage not ignored, rule: attack-ignore, does: ignore}
  switches:
    - {id: half_range, name: Within half range}
    - {id: stationary, name: Remained stationary}
    - {id: charged, name: Charged}
    - {id: cover, name: Target in cover, rule: attack-cover}
    - {id: unseen, name: Target out of sight}
    - {id: far, name: Far enough for Conversion}
    - {id: plus_hit, name: +1 to hit, rule: attack-hit}
    - {id: minus_hit, name: −1 to hit, rule: attack-hit}
    - {id: reroll_hit_ones, name: Re-roll hit rolls of 1, rule: attack-bonuses}
    - {id: reroll_hits, name: Re-roll failed hits, rule: attack-bonuses}
    - {id: reroll_plain_hits, name: Re-roll non-critical hits, rule: attack-bonuses}
    - {id: critical_hits, name: Critical hits on 5+, rule: attack-bonuses}
    - {id: plus_wound, name: +1 to wound, rule: attack-wound}
    - {id: minus_wound, name: −1 to wound, rule: attack-wound}
    - {id: reroll_wound_ones, name: Re-roll wound rolls of 1, rule: attack-bonuses}
    - {id: reroll_wounds, name: Re-roll failed wounds, rule: attack-bonuses}
    - {id: reroll_plain_wounds, name: Re-roll non-critical wounds, rule: attack-bonuses}
    - {id: critical_wounds, name: Critical wounds on 5+, rule: attack-bonuses}
    - {id: half_damage, name: Half damage, rule: attack-damage}
    - {id: minus_damage, name: −1 damage, rule: attack-damage}
  effects:
    - {weapon: ["Rapid Fire {x}"], when: half_range, step: attacks, add: x}
    - {weapon: [Blast], step: attacks, add: targets / 5}
    - {weapon: [Psychic Assassin], when: target has 'Psyker', step: attacks, set: 6}

    - {weapon: [Torrent], step: hit, skip: true}
    - {weapon: [Heavy], when: stationary, step: hit, add: 1}
    - {weapon: [Indirect Fire], when: unseen, step: hit, add: -1, fails: 3}
    - {weapon: [Conversion], when: far, step: hit, critical: 4}
    - {weapon: ["Sustained Hits {x}"], step: hit, extra: x}
    - {target: [Stealth], when: shooting, step: hit, add: -1}
    - {rule: attack-hit, when: plus_hit, step: hit, add: 1}
    - {rule: attack-hit, when: minus_hit, step: hit, add: -1}
    - {rule: attack-bonuses, when: reroll_hit_ones, step: hit, reroll: ones}
    - {rule: attack-bonuses, when: reroll_hits, step: hit, reroll: failures}
    - {rule: attack-bonuses, when: reroll_plain_hits, step: hit, reroll: non-criticals}
    - {rule: attack-bonuses, when: critical_hits, step: hit, critical: 5}

    - {weapon: [Lethal Hits], when: critical.hit, step: wound, skip: true}
    - {weapon: [Twin-linked], step: wound, reroll: failures}
    - {weapon: [Lance], when: charged, step: wound, add: 1}
    - {weapon: ["Anti-{kind} {x}"], when: target has kind, step: wound, critical: x}
    - {rule: attack-wound, when: plus_wound, step: wound, add: 1}
    - {rule: attack-wound, when: minus_wound, step: wound, add: -1}
    - {rule: attack-bonuses, when: reroll_wound_ones, step: wound, reroll: ones}
    - {rule: attack-bonuses, when: reroll_wounds, step: wound, reroll: failures}
    - {rule: attack-bonuses, when: reroll_plain_wounds, step: wound, reroll: non-criticals}
    - {rule: attack-bonuses, when: critical_wounds, step: wound, critical: 5}

    - {weapon: [Devastating Wounds], when: critical.wound, step: save, skip: true}
    - {rule: attack-cover, when: covered, step: armour, add: 1}
    - {weapon: [Ignores Cover]}
    - {rule: attack-save, target: ["Invulnerable Save {x}"], step: invulnerable, needs: x}

    # These three apply in this order.
    - {rule: attack-damage, when: half_damage, step: damage, set: (value + 1) / 2}
    - {weapon: ["Melta {x}"], when: half_range, step: damage, set: value + x}
    - {rule: attack-damage, when: minus_damage, step: damage, set: "max(value - 1, 1)"}

    - {target: ["Feel No Pain {x}"], step: feel_no_pain, needs: x}

    - rule: attack-no-bearing
      weapon: [Assault, Pistol, One Shot, Extra Attacks, Hazardous, Precision, Psychic]
    # Keywords of single weapons, whose texts in the data act before or after the attack.
    - rule: attack-no-bearing
      weapon:
        [Blinding Light, Defensive Array, Harpooned, Hive Defences, Hooked, Impaled, Overcharge, Plasma Warhead,
         Reverberating Summons, Snagged, Sonic Devastation]
    - rule: attack-no-bearing
      attacker: &elsewhere
        [Deep Strike, "Deadly Demise {x}", Fights First, "Firing Deck {x}", Hover, Infiltrators, Leader,
         Lone Operative, "Scouts {x}", Super-Heavy Walker]
      target: *elsewhere
  examples:
    # 20 × 2/3 × 1/2 × 1/2
    - {name: Ten rifles, weapon: A=2; BS=3+; S=4; AP=-1; D=1, target: T=4; SV=3+; W=2, models: 10, targets: 10,
       damage: 3.3333}
    # Of 6 dice, 1 wounds by itself. Its added hit and 3 plain hits wound half the time.
    - name: A critical hit that wounds and adds a hit
      weapon: A=6; BS=3+; S=4; AP=0; D=1; Keywords=Lethal Hits, Sustained Hits 1
      target: T=4; SV=7+; W=1
      targets: 20
      damage: 3.0000
    # 6 × (1/6 + 2/6 × 1/6), each of which kills one model and no more.
    - name: Devastating Wounds do not carry over
      weapon: A=6; BS=N/A; S=4; AP=0; D=2; Keywords=Torrent, Devastating Wounds
      target: T=4; SV=2+; W=1
      targets: 20
      slain: 1.3333
    # 18 × 1/2 × 1/2 × 1/3, as in the open.
    - {name: Cover does not help a 3+ save against AP 0, weapon: A=18; BS=4+; S=4; AP=0; D=1,
       target: T=4; SV=3+; W=1, targets: 20, switches: [cover], damage: 1.5000}
