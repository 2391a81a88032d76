# The Yoroni army list.
units:
  - name: Daimyo
    kind: character
    group: characters
    faction: yoroni
    source: unit-data
    term: true
    tags: [unit, character]
    costs: {points: 110}
    size: 1
    traits: {type: Brute}
    stats: {march: "–", volley: 1, clash: 4, attacks: 6, wounds: 7, resolve: 4, defense: 3, evasion: 2}
    rules: [Cleave 2, Impact 3, Powerful Presence]
    sections:
      As Warlord: [Lord of Roaring Flames]
    text: >-
      The Daimyo’s Ideal is picked with the list, and counts for [[unlocking-disciplines]] like any other.
    derived:
      - {trait: ideal, among: {of: [chosen-ideal]}}
    offers:
      - id: ideal
        name: Ideal
        control: one
        choices: [ka-ideal, chi-ideal, fu-ideal, sui-ideal]
        limits:
          - rule: daimyo
            count: {of: [chosen-ideal]}
            at_least: 1
            at_most: 1
            unfinished: true
            message: "{name} must follow exactly {bound} Ideal, and has {count}."
      - &discipline
        id: discipline
        name: Discipline
        control: one
        tagged: [discipline]
        limits:
          - rule: discipline
            count: {of: [discipline]}
            at_most: per-character
            message: "{name} has {count} Disciplines, {by} too many."
      - id: mainstay
        name: Mainstay
        choices: [modular-regiment]
        tags: [mainstay]
        own: [unit, regiment]
      - id: restricted
        name: Restricted
        choices: [dai-yokai, genya-no-yokai, shikigami, oni-kishin-raiu, oni-kishin-kiba]
        tags: [restricted]
        own: [unit, regiment]

  - name: Oyabun
    kind: character
    group: characters
    faction: yoroni
    source: unit-data
    term: true
    tags: [unit, character]
    costs: {points: 110}
    size: 1
    traits: {ideal: Chi, type: Brute}
    stats: {march: "–", volley: 1, clash: 3, attacks: 6, wounds: 7, resolve: 4, defense: 3, evasion: 2}
    rules: [Cleave 1, Impact 3, Forward Force, Quicksilver Strike, Powerful Presence]
    sections:
      As Warlord: [Lord of the Eternal Mountain]
    offers:
      - *discipline
      - id: mainstay
        name: Mainstay
        choices: [modular-regiment]
        tags: [mainstay]
        own: [unit, regiment]
      - id: restricted
        name: Restricted
        choices: [dai-yokai, genya-no-yokai, shikigami, oni-kishin-raiu, oni-kishin-kiba]
        tags: [restricted]
        own: [unit, regiment]

  - name: Kitsune Bakasu
    kind: character
    group: characters
    faction: yoroni
    source: unit-data
    term: true
    tags: [unit, character]
    costs: {points: 110}
    size: 1
    traits: {ideal: Fu, type: Brute}
    stats: {march: "–", volley: 1, clash: 4, attacks: 8, wounds: 6, resolve: 4, defense: 3, evasion: 2}
    rules: [Deadly Blades, Impact 3, Powerful Presence]
    sections:
      As Warlord: [Mistress of Azure Gales]
    offers:
      - *discipline
      - id: mainstay
        name: Mainstay
        choices: [modular-regiment, domaru-damashi]
        tags: [mainstay]
        own: [unit, regiment]
      - id: restricted
        name: Restricted
        choices: [dai-yokai, genya-no-yokai]
        tags: [restricted]
        own: [unit, regiment]

  - name: Kitsune Onmyoji
    kind: character
    group: characters
    faction: yoroni
    source: unit-data
    term: true
    tags: [unit, character]
    costs: {points: 110}
    size: 1
    traits: {ideal: Sui, type: Brute}
    stats: {march: "–", volley: 3, clash: 2, attacks: 5, wounds: 6, resolve: 4, defense: 3, evasion: 2}
    rules: ['Barrage 3 (14", Armor Piercing 1, Rapid Volley)', Impact 3, Priest 6, Powerful Presence]
    sections:
      Spells:
        - Iron Soul of Discipline
        - Hesitation, Bane of Deeds
        - Blossom in the Wind
        - Misery of Failure Envisioned
      As Warlord: [Mistress of Winsome Mists]
    offers:
      - *discipline
      - id: mainstay
        name: Mainstay
        choices: [modular-regiment, domaru-damashi]
        tags: [mainstay]
        own: [unit, regiment]
      - id: restricted
        name: Restricted
        choices: [dai-yokai, genya-no-yokai]
        tags: [restricted]
        own: [unit, regiment]

  - name: Jorogumo Mahotsu
    kind: character
    group: characters
    faction: yoroni
    source: unit-data
    term: true
    tags: [unit, character]
    costs: {points: 240}
    size: 1
    traits: {ideal: Mu, type: Monster, class: Medium}
    stats: {march: 7, volley: 1, clash: 3, attacks: 11, wounds: 18, resolve: 4, defense: 3, evasion: 1}
    rules: [Jorogumo, Cleave 1, Devout, Impact 5, Priest 6, Tenacious 1, Terrifying 1]
    sections:
      Spells: [Repose in Healing Spring, 'Honor, a Void of Self', Dancing Shadows, Witness of the Void]
      As Warlord: [Mistress of the Ghostly Reikai]
    text: She may cast one extra spell for free, if it is a different one.
    offers:
      - id: mainstay
        name: Mainstay
        choices: [modular-regiment, shikigami]
        tags: [mainstay]
        own: [unit, regiment]
      - id: restricted
        name: Restricted
        choices: [dai-yokai, genya-no-yokai]
        tags: [restricted]
        own: [unit, regiment]

  - name: Jorogumo Geisha
    kind: character
    group: characters
    faction: yoroni
    source: unit-data
    term: true
    tags: [unit, character]
    costs: {points: 260}
    size: 1
    traits: {ideal: Mu, type: Monster, class: Medium}
    stats: {march: 7, volley: 1, clash: 3, attacks: 14, wounds: 18, resolve: 4, defense: 3, evasion: 1}
    rules: [Jorogumo, Cleave 1, Devout, Deadly Blades, Impact 5, Tenacious 1, Terrifying 2]
    sections:
      Draw Events: [Monstrous Inspiration, Whispered Illusion]
      As Warlord: [Mistress of the Ghostly Reikai]
    offers:
      - id: mainstay
        name: Mainstay
        choices: [modular-regiment, shikigami]
        tags: [mainstay]
        own: [unit, regiment]
      - id: restricted
        name: Restricted
        choices: [dai-yokai, genya-no-yokai]
        tags: [restricted]
        own: [unit, regiment]

  - name: Oni Ayakashi
    kind: modular stand
    group: modular-stands
    faction: yoroni
    source: unit-data
    term: true
    tags: [modular-stand]
    costs: {points: 80}
    size: 1
    traits: {ideal: Ka, type: Brute, class: Medium}
    stats: {march: 6, volley: 1, clash: 3, attacks: 5, wounds: 7, resolve: 3, defense: 3, evasion: 1}
    rules: [Cleave 2, Impact 2]
    sections:
      As Command Stand: ['+1 [[attacks]]', Juggernaut]

  - name: Kami Ayakashi
    kind: modular stand
    group: modular-stands
    faction: yoroni
    source: unit-data
    term: true
    tags: [modular-stand]
    costs: {points: 75}
    size: 1
    traits: {ideal: Chi, type: Brute, class: Medium}
    stats: {march: 6, volley: 1, clash: 3, attacks: 5, wounds: 7, resolve: 3, defense: 3, evasion: 1}
    rules: [Trample 2, Impact 2]
    sections:
      As Command Stand: ['+1 [[evasion]]', Tenacious 1]

  - name: Tengu Bushi
    kind: modular stand
    group: modular-stands
    faction: yoroni
    source: unit-data
    term: true
    tags: [modular-stand]
    costs: {points: 75}
    size: 1
    traits: {ideal: Fu, type: Brute, class: Medium}
    stats: {march: 7, volley: 1, clash: 3, attacks: 6, wounds: 6, resolve: 3, defense: 3, evasion: 1}
    rules: [Flawless Strikes, Impact 2, Take Flight!, Blade Masters]
    sections:
      As Command Stand: [Ignores Hindering terrain, Vanguard 3]

  - name: Tengu Ayakashi
    kind: modular stand
    group: modular-stands
    faction: yoroni
    source: unit-data
    term: true
    tags: [modular-stand]
    costs: {points: 80}
    size: 1
    traits: {ideal: Fu, type: Brute, class: Medium}
    stats: {march: 7, volley: 3, clash: 2, attacks: 4, wounds: 5, resolve: 3, defense: 3, evasion: 1}
    rules: ['Barrage 4 (14", Armor Piercing 1, Rapid Volley)', Take Flight!, Spirit Breeze]
    sections:
      As Command Stand: [Tenacious 1 against Volleys, Vanguard 3]

  - name: Kappa Bushi
    kind: modular stand
    group: modular-stands
    faction: yoroni
    source: unit-data
    term: true
    tags: [modular-stand]
    costs: {points: 75}
    size: 1
    traits: {ideal: Sui, type: Brute, class: Medium}
    stats: {march: 6, volley: 1, clash: 3, attacks: 5, wounds: 7, resolve: 3, defense: 3, evasion: 1}
    rules: [Cleave 1, Impact 2, Flurry]
    sections:
      As Command Stand: ['Gains the effect of whichever [[ideal-cards|Ideal Card]] activates it']

  - name: Origami Warriors
    kind: modular stand
    group: modular-stands
    faction: yoroni
    source: unit-data
    term: true
    tags: [modular-stand]
    costs: {points: 60}
    size: 1
    traits: {ideal: Mu, type: Brute, class: Medium}
    stats: {march: 6, volley: 1, clash: 2, attacks: 5, wounds: 6, resolve: 3, defense: 3, evasion: 1}
    rules: [Lethal Demise 4, In the Fold]
    sections:
      As Command Stand: [Tenacious 1 against Volleys]

  - name: Domaru-damashi
    kind: regiment
    group: regiments
    faction: yoroni
    source: unit-data
    term: true
    tags: [unit, regiment]
    costs: {points: 140}
    size: 3
    traits: {ideal: Mu, type: Brute, class: Light}
    stats: {march: 7, volley: 1, clash: 2, attacks: 6, wounds: 4, resolve: 3, defense: 2, evasion: 1}
    rules: [Flurry, Impact 2, Unstoppable, Visage, Leader]
    offers:
      - id: extra-stands
        name: Extra stands
        control: count
        choices: [extra-stand]
        costs: {extra-stand: {points: 40}}

  - name: Shikigami
    kind: regiment
    group: regiments
    faction: yoroni
    source: unit-data
    term: true
    tags: [unit, regiment, unjoinable]
    costs: {points: 120}
    size: 3
    traits: {ideal: Mu, type: Brute, class: Light}
    stats: {march: 7, volley: 1, clash: 2, attacks: 4, wounds: 4, resolve: 2, defense: 2, evasion: 1}
    rules: [Unstoppable, Loose Formation, Irregular, Swarm, Disruptive, Cheerful, Leader]
    text: >-
      No Character may join it.
    offers:
      - id: extra-stands
        name: Extra stands
        control: count
        choices: [extra-stand]
        costs: {extra-stand: {points: 30}}

  - name: Dai Yokai
    kind: regiment
    group: regiments
    faction: yoroni
    source: unit-data
    term: true
    tags: [unit, regiment]
    costs: {points: 220}
    size: 1
    traits: {type: Monster, class: Heavy}
    stats: {march: 7, volley: 1, clash: 4, attacks: 12, wounds: 18, resolve: 4, defense: 3, evasion: 1}
    rules:
      [Cleave 1, Fearless, Impact 5, Terrifying 1, Vanguard 3, Unstoppable, Sweeping Step, A free Duel,
       Warlord’s Ideal]
    derived:
      - {trait: ideal, among: {of: [warlord], within: list}}

  - name: Genya no Yokai
    kind: regiment
    group: regiments
    faction: yoroni
    source: unit-data
    term: true
    tags: [unit, regiment]
    costs: {points: 260}
    size: 1
    traits: {type: Monster, class: Heavy}
    stats: {march: 7, volley: 1, clash: 3, attacks: 11, wounds: 18, resolve: 4, defense: 3, evasion: 2}
    rules:
      [Cleave 3, Fearless, Impact 7, Terrifying 1, Vanguard 3, Unstoppable, Enlightening Fury, Warlord’s Ideal]
    derived:
      - {trait: ideal, among: {of: [warlord], within: list}}

  - name: Oni Kishin Raiu
    kind: regiment
    group: regiments
    faction: yoroni
    source: unit-data
    term: true
    tags: [unit, regiment]
    costs: {points: 250}
    size: 2
    traits: {ideal: Ka, type: Cavalry, class: Heavy}
    stats: {march: 7, volley: 1, clash: 3, attacks: 7, wounds: 8, resolve: 4, defense: 3, evasion: 1}
    rules:
      - Cleave 1
      - Impact 5
      - Brutal Impact 2
      - Unstoppable
      - Hardened 1
      - Flank
      - Honor Beyond Death
      - Wrathful Momentum
      - Leader
    text: >-
      Its Stands are double Stands.
    offers:
      - id: extra-stands
        name: Extra stands
        control: count
        choices: [extra-stand]
        costs: {extra-stand: {points: 120}}

  - name: Oni Kishin Kiba
    kind: regiment
    group: regiments
    faction: yoroni
    source: unit-data
    term: true
    tags: [unit, regiment]
    costs: {points: 240}
    size: 2
    traits: {ideal: Ka, type: Cavalry, class: Heavy}
    stats: {march: 7, volley: 1, clash: 3, attacks: 7, wounds: 8, resolve: 4, defense: 3, evasion: 1}
    rules:
      - Cleave 2
      - Impact 4
      - Unstoppable
      - Hardened 1
      - Flank
      - Fiend Hunter
      - Honor Beyond Death
      - Hubris
      - Titanic Defiance
      - Leader
    text: >-
      Its Stands are double Stands.
    offers:
      - id: extra-stands
        name: Extra stands
        control: count
        choices: [extra-stand]
        costs: {extra-stand: {points: 110}}

options:
  - name: Modular Regiment
    kind: regiment
    faction: yoroni
    term: true
    tags: [unit, regiment]
    text: >-
      A Regiment that you assemble from Stands of several entries, under the [[modular-regiments]]. It
      costs what its Stands cost, takes its Ideal, Type and Class from its [[command-stand]], moves at its
      [[modular-march|lowest March]], and has [[enlightened]].
    derived:
      - {trait: ideal, among: {of: [leader]}}
      - {trait: type, among: {of: [leader]}}
      - {trait: class, among: {of: [leader]}}
      - {trait: march, among: {of: [modular-stand]}, take: lowest}
    offers:
      - id: leader
        name: Leader
        control: one
        tagged: [modular-stand]
        tags: [leader]
        limits:
          - rule: command-stand
            count: {of: [leader]}
            at_least: number
            at_most: number
            unfinished: true
            message: "A Modular Regiment needs exactly {bound} Leader, its Command Stand, and has {count}."
      - {id: stands, name: Other Stands, control: count, tagged: [modular-stand]}
    limits:
      - rule: modular-regiments
        count: {within: itself, sum: size}
        at_least: least
        unfinished: true
        message: "A Modular Regiment has at least {bound} Stands; this one needs {by} more."
