# What the lists of every faction share.
lists:
  costs:
    - {id: points, name: points, short: pts, limit: points-limit.standard}
  size_name: stand
  offer_rule: warband-choices
  text_format: conquest
  stats:
    - {id: march, name: March, short: M, rule: march}
    - {id: volley, name: Volley, short: V, rule: volley}
    - {id: clash, name: Clash, short: C, rule: clash}
    - {id: attacks, name: Attacks, short: A, rule: attacks}
    - {id: wounds, name: Wounds, short: W, rule: wounds}
    - {id: resolve, name: Resolve, short: R, rule: resolve}
    - {id: defense, name: Defense, short: D, rule: defense}
    - {id: evasion, name: Evasion, short: E, rule: evasion}
  traits:
    - {id: ideal, name: Ideal, rule: ideal, values: [Ka, Chi, Fu, Sui, Mu]}
    - {id: type, name: Type, rule: type, values: [Infantry, Cavalry, Brute, Monster]}
    - {id: class, name: Class, rule: class, values: [Light, Medium, Heavy]}

  categories:
    - tag: list
      own_offers:
        - {id: characters, name: Characters, own: [unit, character]}
      limits:
        - rule: points-limit
          count: {sum: points}
          at_most: {sum: "limit:points"}
          message: "The army is {by:point|points} over its limit of {bound}."
        - rule: warlord
          count: {of: [warlord-title]}
          at_least: number
          unfinished: true
          message: "The army has no Warlord: make {by:Character|Characters} its Warlord."

    - tag: character
      name: Characters
      offers:
        - id: warlord
          name: Warlord
          control: toggle
          choices: [warlord-title]
          defaults: [warlord-title]
          moves: true
      own_offers:
        - {id: discipline, name: Discipline, control: one, tagged: [discipline]}
        - {id: regiments, name: Regiments, tagged: [regiment], own: [unit, regiment]}
      changes:
        - when: [{count: {of: [warlord-title]}, at_least: 1}]
          tags: [warlord]
      limits:
        - rule: warband
          count: {of: [regiment]}
          at_least: least
          unfinished: true
          message: "The Warband of {name} needs {by:more Regiment|more Regiments}."
        - rule: warband
          count: {of: [regiment]}
          at_most: most
          message: "The Warband of {name} has {count} Regiments, {by} more than the {bound} allowed."
        - rule: restricted
          count: {of: [restricted]}
          at_most: most
          message: "The Warband of {name} has {count} Restricted choices, {by} more than the {bound} allowed."
        - rule: restricted
          count: {of: [mainstay]}
          at_least: {of: [restricted], times: mainstays}
          message: "The Warband of {name} needs {by:more Mainstay|more Mainstays} for its Restricted choices."
        - rule: matching-type
          when:
            - {count: {within: itself, without: ["type:Monster"]}, at_least: 1}
            - {count: {of: [regiment]}, at_least: 1}
          count: {of: [regiment, "same:type"], without: [unjoinable]}
          at_least: 1
          unfinished: true
          message: "{name} needs {by} {type} Regiment in its Warband to join."

    - tag: leader
      limits:
        - rule: modular-majority
          count: {of: [same], within: parent}
          more_than: {of: [modular-stand], without: [same], within: parent}
          message: "The Leader’s kind must outnumber the rest, but it is {count} against {bound}: add {by} more {name}."

    - tag: discipline
      limits:
        - rule: discipline
          count: {of: [same], within: list}
          at_most: per-list
          message: "{name} is in the army {count} times, {by} too many."
        - rule: unlocking-disciplines
          count: {of: [discipline, "same:ideal"], within: list}
          at_most: {of: [character, "same:ideal"], within: list, times: per-character}
          message: >-
            {name} is not unlocked: the army has {count} of the {ideal} Disciplines, {by} more than its
            {ideal} Characters allow.

options:
  - id: warlord-title
    name: Warlord’s title
    kind: title
    text: Marks the Character who is the army’s [[warlord]]. It costs nothing.
    limits:
      - rule: warlord
        count: {of: [same], within: list}
        at_most: number
        message: "{unit} is one of {count} Warlords, {by} too many."

  - id: extra-stand
    name: Extra stand
    kind: upgrade
    source: unit-data
    size: 1
    text: >-
      One more Stand with its Regiment’s profile. It is one of the [[upgrades]], at the price that the
      Regiment’s entry gives.
