deck:
  old_names: Yamato names
  suits:
    - id: staffs
      name: Staffs
      aliases: [Staff, Staves]
      kanji: 杖
      reading: jô
      ordinary: spades
      codes: [s, ♠, ♤]
      colour: "#43358f"
      symbol: M0-10.5 3.2-6.5 0-2.5-3.2-6.5ZM-5.5-8.5Q-6-2 0-1.2Q6-2 5.5-8.5Q10-1 1.7 1.8L1.3 10H-1.3L-1.7 1.8Q-10-1-5.5-8.5Z
    - id: arrows
      name: Arrows
      aliases: [Arrow]
      kanji: 矢
      reading: ya
      ordinary: hearts
      codes: [h, ♥, ♡]
      colour: "#1c6b45"
      symbol: M0-10 7.5 0 1.4-2V2.5L5 6V10L0 7-5 10V6L-1.4 2.5V-2L-7.5 0Z
    - id: swords
      name: Swords
      aliases: [Sword]
      kanji: 剣
      reading: ken
      ordinary: clubs
      codes: [c, ♣, ♧]
      colour: "#26323f"
      symbol: M9-9 8-3.4-1.2 4.2 1.6 7-.2 8.8-3.3 5.7-6 8.4-6 9.6H-9.6V6H-8.4L-5.7 3.3-8.8.2-7-1.6-4.2 1.2 3.4-8Z
    - id: gates
      name: Gates
      aliases: [Gate]
      kanji: 門
      reading: mon
      ordinary: diamonds
      codes: [d, ♦, ♢]
      colour: "#ad2f24"
      symbol: M-9.5-9Q0-6 9.5-9L8.4-4.6H6V-2.4H8.4V.2H6L6.8 9H3.2V.2H-3.2V9H-6.8L-6 .2H-8.4V-2.4H-6V-4.6H-8.4ZM-3.2-4.6V-2.4H3.2V-4.6Z

  ranks:
    - {id: "2", name: "2", aliases: [two], codes: ["2"], pips: 2}
    - {id: "3", name: "3", aliases: [three], codes: ["3"], pips: 3}
    - {id: "4", name: "4", aliases: [four], codes: ["4"], pips: 4}
    - {id: "5", name: "5", aliases: [five], codes: ["5"], pips: 5}
    - {id: "6", name: "6", aliases: [six], codes: ["6"], pips: 6}
    - {id: "7", name: "7", aliases: [seven], codes: ["7"], pips: 7}
    - {id: "8", name: "8", aliases: [eight], codes: ["8"], pips: 8}
    - {id: "9", name: "9", aliases: [nine], codes: ["9"], pips: 9}
    - {id: "10", name: "10", aliases: [ten], codes: [T, "10"], pips: 10}
    - {id: special-1, name: Special 1, corner: I, ordinary: jack, codes: [J], marks: 1}
    - {id: special-2, name: Special 2, corner: II, ordinary: queen, codes: [Q], marks: 2}
    - {id: special-3, name: Special 3, corner: III, ordinary: king, codes: [K], marks: 3}
    - id: stronghold
      name: Stronghold
      ordinary: ace
      codes: [A]
      symbol: M-8-9H-4.5V-6H-1.8V-9H1.8V-6H4.5V-9H8V-3L6-1 7.5 9H2.4V4a2.4 2.4 0 0 0-4.8 0V9H-7.5L-6-1-8-3Z

  cards:
    - {name: 2 of Staffs, group: staffs, suit: staffs, rank: "2"}
    - {name: 3 of Staffs, group: staffs, suit: staffs, rank: "3"}
    - {name: 4 of Staffs, group: staffs, suit: staffs, rank: "4"}
    - {name: 5 of Staffs, group: staffs, suit: staffs, rank: "5"}
    - {name: 6 of Staffs, group: staffs, suit: staffs, rank: "6"}
    - {name: 7 of Staffs, group: staffs, suit: staffs, rank: "7"}
    - {name: 8 of Staffs, group: staffs, suit: staffs, rank: "8"}
    - {name: 9 of Staffs, group: staffs, suit: staffs, rank: "9"}
    - {name: 10 of Staffs, group: staffs, suit: staffs, rank: "10"}
    - name: Fire and Ice
      group: staffs
      suit: staffs
      rank: special-1
      old_name: Artificial Calamity
      aliases: [Special 1 of Staffs]
      text: >-
        While this card tops its pile, Staffs are trump on the two [[adjacent piles]], in place of the usual
        suit.
      ruling: >-
        The change holds for every player. The trump of this card's own pile stays as it was.
      emblem:
        - {paint: gold, path: M47 6C49 26 22 28 24 48C19 45 18 39 19 34C2 54 5 88 47 92Z}
        - {paint: paper, path: M53 6 64 30 75 20 77 42 94 44 82 62 90 78 53 92Z}
        - {paint: suit, path: M47 48C44 60 30 62 32 74Q35 83 47 84Z}
        - {paint: suit-line, path: M54 80 76 43M54 80 81 62M54 62 64 31}
    - name: Earth and Wind
      group: staffs
      suit: staffs
      rank: special-2
      old_name: Mastery of the Weather
      aliases: [Special 2 of Staffs]
      text: >-
        While this card tops its pile, any Arrows card that you place counts as a Staffs card too.
      ruling: >-
        This holds on any pile, but only as the card is placed. It counts for trumps and for effects alike, so
        your Arrows Specials gain their effects.
      emblem:
        - {paint: gold, path: M2 90 34 40 48 60 63 49 98 90Z}
        - {paint: paper, path: M34 40 45 56 38 54 33 62 30 54 23 57Z}
        - {paint: suit-line, path: M48 61 58 76M35 68 28 84M68 62 72 78}
        - paint: paper-line
          path: >-
            M8 22H54C68 22 66 6 56 9M20 32H78C96 32 92 10 80 15Q75 19 80 22M56 42H82Q94 44 88 53
    - name: Lightning and Null
      group: staffs
      suit: staffs
      rank: special-3
      old_name: Defensive Technology of Altonar
      aliases: [Special 3 of Staffs]
      figures: {two-players: 3, three-players: 2, four-players: 1}
      text: >-
        Beginning on your left, every other player hands you Staffs cards from their hand, if they can:
        {two-players} each in a game of two, {three-players} each in a game of three, and {four-players} each
        in a game of four. Then you must give each of them as many cards from your own hand.
      ruling: >-
        Allies give too. The giver picks the cards, and one who has too few gives all the Staffs they hold.
        You may hand back the very cards that you were given.
      emblem:
        - {paint: paper, path: M12 50a38 38 0 1 0 76 0a38 38 0 1 0 -76 0Z}
        - {paint: suit, path: M20 50a30 30 0 1 0 60 0a30 30 0 1 0 -60 0Z}
        - {paint: gold, path: M56 2H76L56 42H74L28 98 43 54H27Z}
    - name: Forts of the Middle Lands
      group: staffs
      suit: staffs
      rank: stronghold
      aliases: [Stronghold of Staffs]
      text: >-
        In Age of Heroes, this [[strongholds|Stronghold]] makes Staffs trump at its sides and gives its player
        the effects of the Staffs Specials. It is of one faction with Towers of Yamato. In Commanding
        Conquerors it is a supply card, and may form a supply chain all by itself. Printers usually choose
        this card for their [tax mark](regions.md#the-printers-mark).
      emblem:
        - {paint: gold, path: M14 44a36 36 0 1 0 72 0a36 36 0 1 0 -72 0Z}
        - paint: paper
          path: >-
            M50 30 47 30 47 25 41 25 41 30 38 30 38 25 33 25 33 36 37 40 37 60 27 60 27 52 30 49 30 40 24 40
            24 45 21 45 21 40 15 40 15 45 12 45 12 40 6 40 6 49 9 52 6 92 94 92 91 52 94 49 94 40 88 40 88
            45 85 45 85 40 79 40 79 45 76 45 76 40 70 40 70 49 73 52 73 60 63 60 63 40 67 36 67 25 62 25 62
            30 59 30 59 25 53 25 53 30 50 30ZM49 30V4L68 10 52 16V30Z
        - paint: suit
          path: >-
            M41 92V77a9 9 0 0 1 18 0V92ZM47 44h6v11h-6ZM16 58h4v10h-4ZM80 58h4v10h-4Z
        - {paint: suit-line, path: M28 61V92M72 61V92M37 39H63M37 41V60H28M63 41V60H72}

    - {name: 2 of Arrows, group: arrows, suit: arrows, rank: "2"}
    - {name: 3 of Arrows, group: arrows, suit: arrows, rank: "3"}
    - {name: 4 of Arrows, group: arrows, suit: arrows, rank: "4"}
    - {name: 5 of Arrows, group: arrows, suit: arrows, rank: "5"}
    - {name: 6 of Arrows, group: arrows, suit: arrows, rank: "6"}
    - {name: 7 of Arrows, group: arrows, suit: arrows, rank: "7"}
    - {name: 8 of Arrows, group: arrows, suit: arrows, rank: "8"}
    - {name: 9 of Arrows, group: arrows, suit: arrows, rank: "9"}
    - {name: 10 of Arrows, group: arrows, suit: arrows, rank: "10"}
    - name: Firesticks of Guantil-ya
      group: arrows
      suit: arrows
      rank: special-1
      aliases: [Special 1 of Arrows, Firesticks]
      figures: {bonus: 0.5}
      text: >-
        While this card tops its pile, the Arrows that you place on the two [[adjacent piles]] are trumps and
        have {bonus} more power.
      ruling: >-
        The bonus is part of a point, enough to beat a trump of the same number; it is not a share of the
        card's power. Both benefits last for as long as this card stays on top.
      emblem:
        - paint: gold
          path: >-
            M75 1 78 16 90 7 84 20 99 21 85 27 96 37 81 33 83 48 75 35 67 48 69 33 54 37 65 27 51 21 66 20
            60 7 72 16ZM4 84 30 57 54 40 58 46 36 66 32 78 18 96Z
        - paint: paper
          path: >-
            M28 57 66 27 70 22 78 32 72 35 34 64ZM17 28a9 9 0 1 0 18 0a9 9 0 1 0 -18 0ZM30 20a8 8 0 1 0 16
            0a8 8 0 1 0 -16 0ZM11 36a5 5 0 1 0 10 0a5 5 0 1 0 -10 0ZM33 32a5 5 0 1 0 10 0a5 5 0 1 0 -10 0Z
        - {paint: suit-line, path: M46 43 52 50M58 34 63 41}
        - {paint: paper-line, path: M38 68Q50 72 48 59M58 52 74 92M58 52 54 92}
    - name: Nature's Bulwark
      group: arrows
      suit: arrows
      rank: special-2
      old_name: Natural Bulwark
      aliases: [Special 2 of Arrows]
      text: >-
        You may exchange the card directly beneath this one for a card from your hand.
      ruling: >-
        Cards that you take out go to your hand, and those that you put in may have any power. Nobody gains or
        loses a side by the swap.
      emblem:
        - {paint: gold, path: M50 6Q68 16 88 15C90 55 78 82 50 96C22 82 10 55 12 15Q32 16 50 6Z}
        - paint: paper
          path: >-
            M35 34a15 15 0 1 0 30 0a15 15 0 1 0 -30 0ZM21 45a13 13 0 1 0 26 0a13 13 0 1 0 -26 0ZM53 45a13 13
            0 1 0 26 0a13 13 0 1 0 -26 0ZM38 48a12 12 0 1 0 24 0a12 12 0 1 0 -24 0Z
        - {paint: suit, path: M47 36h6L54 70 64 79 50 76 36 79 46 70Z}
        - {paint: suit-line, path: M49 59 34 45M51 56 66 44M50 42 43 31M50 38 56 28}
    - name: The War Horn Blows Green
      group: arrows
      suit: arrows
      rank: special-3
      old_name: Green Horn of Ten Thousand Nations
      aliases: [Special 3 of Arrows, War Horn Blows Green, The War Horn blows Green, War Horn]
      text: >-
        This card is a trump wherever it is placed, and it can even beat a Stronghold that serves as a
        fortification.
      ruling: >-
        Played with its effect, it beats any card, as the published example of play requires. Once down it is
        a trump of a Special's usual power. Without its effect it is a plain Special.
      emblem:
        - paint: gold
          path: >-
            M51 24Q74 28 88 50L82 55Q68 38 48 32ZM66 22Q60 8 70 1Q76 12 66 22ZM78 30Q78 12 94 10Q94 27 78
            30ZM88 40Q92 30 100 32Q99 41 88 40Z
        - {paint: paper, path: M6 50C20 72 46 66 52 32L80 50C64 92 12 92 2 54Z}
        - {paint: suit-line, path: M47 47Q60 52 70 66M43 54Q54 60 63 73M22 64 18 77}
        - {paint: paper-line, path: M20 78Q42 106 64 75}
    - name: Towers of Yamato
      group: arrows
      suit: arrows
      rank: stronghold
      aliases: [Stronghold of Arrows]
      text: >-
        In Age of Heroes, this [[strongholds|Stronghold]] makes Arrows trump at its sides and gives its player
        the effects of the Arrows Specials. It is of one faction with Forts of the Middle Lands. In Commanding
        Conquerors one player lays it out as the foot of their Stronghold pile; its twin from the second deck
        is a troop.
      emblem:
        - {paint: gold, path: M14 42a36 36 0 1 0 72 0a36 36 0 1 0 -72 0Z}
        - paint: paper
          path: >-
            M48 2h4V16Q60 28 74 26L68 34H61V40Q70 48 83 46L76 55H66V61Q78 70 94 67L86 77H72V93H28V77H14L6
            67Q22 70 34 61V55H24L17 46Q30 48 39 40V34H32L26 26Q40 28 48 16Z
        - {paint: suit, path: M44 93V81H56V93ZM42 35H58V40H42ZM38 56H62V61H38Z}
        - {paint: suit-line, path: M28 77H72M34 55H66M39 34H61M36 83V88M64 83V88}

    - {name: 2 of Swords, group: swords, suit: swords, rank: "2"}
    - {name: 3 of Swords, group: swords, suit: swords, rank: "3"}
    - {name: 4 of Swords, group: swords, suit: swords, rank: "4"}
    - {name: 5 of Swords, group: swords, suit: swords, rank: "5"}
    - {name: 6 of Swords, group: swords, suit: swords, rank: "6"}
    - {name: 7 of Swords, group: swords, suit: swords, rank: "7"}
    - {name: 8 of Swords, group: swords, suit: swords, rank: "8"}
    - {name: 9 of Swords, group: swords, suit: swords, rank: "9"}
    - {name: 10 of Swords, group: swords, suit: swords, rank: "10"}
    - name: Kaltani Warbands
      group: swords
      suit: swords
      rank: special-1
      aliases: [Special 1 of Swords]
      text: >-
        Look through one fortification pile and exchange as many of its Swords cards as you like, one for one,
        for cards from your hand. A pile's top card can never be taken.
      ruling: >-
        Any pile on the table may be chosen. Cards that you take out go to your hand, and those that you put
        in may have any power. Nobody gains or loses a side by the swap.
      emblem:
        - paint: paper
          path: >-
            M50 2 57 20 52 26V60H48V26L43 20ZM16 10 30 23 28 30 42 58 38 60 24 32 17 28ZM84 10 70 23 72 30
            58 58 62 60 76 32 83 28ZM2 66a18 18 0 1 0 36 0a18 18 0 1 0 -36 0ZM62 66a18 18 0 1 0 36 0a18 18 0
            1 0 -36 0Z
        - paint: suit
          path: >-
            M23 69a27 27 0 1 0 54 0a27 27 0 1 0 -54 0ZM12 66a4 4 0 1 0 8 0a4 4 0 1 0 -8 0ZM80 66a4 4 0 1 0 8
            0a4 4 0 1 0 -8 0Z
        - {paint: gold, path: M26 69a24 24 0 1 0 48 0a24 24 0 1 0 -48 0Z}
        - paint: suit-line
          path: >-
            M44 69a6 6 0 1 0 12 0a6 6 0 1 0 -12 0ZM31 69a19 19 0 1 0 38 0a19 19 0 1 0 -38 0ZM50 50V63M50
            75V88M31 69H44M56 69H69
    - name: Grand Druid Brynwain
      group: swords
      suit: swords
      rank: special-2
      aliases: [Special 2 of Swords, Brynwain]
      text: >-
        You may pick one of the fortification piles at your own Stronghold. Shuffle it face down, deal it out
        evenly among all players, and discard any cards left over. That side is now empty: it takes no more
        cards and counts as conquered by your opponent.
      ruling: >-
        You may pick the pile on which this card lies, if it is one of yours. The side is lost for the rest of
        the round, even if that loses you the round.
      emblem:
        - paint: gold
          path: >-
            M50 22C68 32 72 50 72 62L86 94H14L28 62C28 50 32 32 50 22ZM50 1 52 7 58 9 52 11 50 17 48 11 42 9
            48 7Z
        - {paint: suit, path: M50 36Q66 46 63 66L50 94 37 66Q34 46 50 36Z}
        - paint: paper
          path: >-
            M40 62Q50 56 60 62Q60 78 50 92Q40 78 40 62ZM41 51l7 2-6 2ZM59 51l-7 2 6 2Z
        - paint: paper-line
          path: >-
            M34 36Q14 30 12 8M24 30 27 12M17 23 4 22M66 36Q86 30 88 8M76 30 73 12M83 23 96 22
    - name: Thor, Champion of Man
      group: swords
      suit: swords
      rank: special-3
      old_name: God of Death Frey-ja
      aliases: [Special 3 of Swords, Thor]
      text: >-
        As you place this card, you may discard the top card from one of the two [[adjacent piles]].
      ruling: >-
        Whoever placed the uncovered card now holds that side, and an effect that it has while on top resumes.
        If no card is left, the side is empty and its owner has lost it. A Stronghold that serves as a
        fortification may be discarded like any other card.
      emblem:
        - paint: gold
          path: >-
            M22 46 6 68H17L10 92 34 62H23L33 46ZM78 46 94 68H83L90 92 66 62H77L67 46ZM45 42H55V84L59
            94H41L45 84Z
        - paint: paper
          path: >-
            M14 14 20 9 42 12 50 5 58 12 80 9 86 14V38L80 43 58 40H42L20 43 14 38Z
        - paint: suit-line
          path: >-
            M25 12V40M75 12V40M50 16 60 26 50 36 40 26ZM45 54 55 50M45 64 55 60M45 74 55 70
    - name: The Northern Tribes
      group: swords
      suit: swords
      rank: stronghold
      aliases: [Stronghold of Swords, Northern Tribes]
      text: >-
        In Age of Heroes, this [[strongholds|Stronghold]] makes Swords trump at its sides and gives its player
        the effects of the Swords Specials. It is of one faction with Halls of the Angel Saxons. In Commanding
        Conquerors one player lays it out as the foot of their Stronghold pile; its twin from the second deck
        is a troop.
      emblem:
        - paint: gold
          path: >-
            M50 1 54 15 68 19 54 23 50 37 46 23 32 19 46 15ZM0 70 20 30 34 52 50 44 66 52 80 30 100 70Z
        - paint: paper
          path: >-
            M50 50 30 92H70ZM20 62 2 92H27L31 82ZM80 62 98 92H73L69 82ZM20 30 27 41 21 39 14 42ZM80 30 86 42
            79 39 73 41Z
        - {paint: suit, path: M50 72 58 92H42ZM18 80 23 92H13ZM82 80 87 92H77Z}
        - {paint: suit-line, path: M28 92 50 47 72 92M3 86 20 59 32 80M97 86 80 59 68 80M44 67H56}
        - {paint: paper-line, path: M45 42 50 52 55 42}

    - {name: 2 of Gates, group: gates, suit: gates, rank: "2"}
    - {name: 3 of Gates, group: gates, suit: gates, rank: "3"}
    - {name: 4 of Gates, group: gates, suit: gates, rank: "4"}
    - {name: 5 of Gates, group: gates, suit: gates, rank: "5"}
    - {name: 6 of Gates, group: gates, suit: gates, rank: "6"}
    - {name: 7 of Gates, group: gates, suit: gates, rank: "7"}
    - {name: 8 of Gates, group: gates, suit: gates, rank: "8"}
    - {name: 9 of Gates, group: gates, suit: gates, rank: "9"}
    - {name: 10 of Gates, group: gates, suit: gates, rank: "10"}
    - name: Angel Smiths
      group: gates
      suit: gates
      rank: special-1
      old_name: Angel Saxon Arms and Armor
      aliases: [Special 1 of Gates]
      figures: {power: 11}
      text: >-
        Whatever its usual power, your next Gates card has a power of {power} at the moment when you play it.
      ruling: >-
        Once down, that card has its own power again, and it never counts as a Special. The bonus waits
        through other plays and discards, and lapses when the round ends.
      emblem:
        - paint: gold
          path: >-
            M38 14 56 6 68 34 50 42ZM60 17 90 4 93 11 63 24ZM28 24 31 33 40 36 31 39 28 48 25 39 16 36 25
            33ZM80 29 82 36 89 38 82 40 80 47 78 40 71 38 78 36ZM16 11 17 17 23 18 17 19 16 25 15 19 9 18 15
            17Z
        - paint: paper
          path: >-
            M4 56H32V52H92V62Q70 64 68 76L80 88V93H28V88L40 76Q40 68 30 68Q12 68 4 56Z
        - {paint: suit-line, path: M34 60H84M40 86H68M41 20 58 12}
    - name: Valkyries
      group: gates
      suit: gates
      rank: special-2
      old_name: Valkyrie
      aliases: [Special 2 of Gates]
      figures: {piles: 2, cards: 1}
      text: >-
        Look through as many as {piles} fortification piles. From them you may take cards in the suit of an
        opponent's Stronghold, though never a top card, and put as many cards from your hand in their places.
      ruling: >-
        The published limit of {cards} card is read as {cards} from each pile. Any pile on the table may be
        chosen. Cards that you take out go to your hand, and those that you put in may have any power. Nobody
        gains or loses a side by the swap.
      emblem:
        - {paint: gold, path: M50 22Q72 32 72 58V78L58 92V68H42V92L28 78V58Q28 32 50 22Z}
        - paint: paper
          path: >-
            M34 54C14 52 2 34 4 6Q14 24 28 28Q38 36 34 54ZM66 54C86 52 98 34 96 6Q86 24 72 28Q62 36 66 54Z
        - {paint: suit, path: M34 60H47V76L50 80 53 76V60H66L64 68 58 71V92H42V71L36 68Z}
        - {paint: suit-line, path: M28 54H72M50 27V54M7 25 28 37M13 39 27 45M93 25 72 37M87 39 73 45}
    - name: Allfather Odin
      group: gates
      suit: gates
      rank: special-3
      aliases: [Special 3 of Gates, All-father Odin, Odin]
      text: >-
        When you place this card on a fortification pile, take the rest of that pile into your hand. Then
        slide as many cards from your hand beneath it.
      ruling: >-
        The cards that you put in may have any power, and may be the ones that you just took.
      emblem:
        - paint: gold
          path: >-
            M50 1 56 11 65 4 66 16 77 14 73 25 84 28 76 36 84 44 73 47 77 58 66 56 65 68 56 61 50 71 44 61
            35 68 34 56 23 58 27 47 16 44 24 36 16 28 27 25 23 14 34 16 35 4 44 11Z
        - paint: paper
          path: >-
            M24 36Q50 10 76 36Q50 62 24 36ZM46 76 36 71Q30 62 24 70L4 92 20 88 22 96H25V88Q36 86 37 78ZM54
            76 64 71Q70 62 76 70L96 92 80 88 78 96H75V88Q64 86 63 78Z
        - paint: suit
          path: >-
            M40 36a10 10 0 1 0 20 0a10 10 0 1 0 -20 0ZM30.5 72a1.5 1.5 0 1 0 3 0a1.5 1.5 0 1 0 -3 0ZM66.5
            72a1.5 1.5 0 1 0 3 0a1.5 1.5 0 1 0 -3 0Z
        - {paint: suit-line, path: M22 36Q50 8 78 36Q50 64 22 36M16 85Q27 83 28 77M84 85Q73 83 72 77}
        - {paint: paper-line, path: M53 33h.1}
    - name: Halls of the Angel Saxons
      group: gates
      suit: gates
      rank: stronghold
      aliases: [Stronghold of Gates]
      text: >-
        In Age of Heroes, this [[strongholds|Stronghold]] makes Gates trump at its sides and gives its player
        the effects of the Gates Specials. It is of one faction with The Northern Tribes. In Commanding
        Conquerors it is a supply card, and may form a supply chain all by itself.
      emblem:
        - {paint: gold, path: M16 46a34 34 0 1 0 68 0a34 34 0 1 0 -68 0Z}
        - {paint: paper, path: M50 24 96 66H84V92H16V66H4Z}
        - paint: suit
          path: >-
            M41 92V74L50 65 59 74V92ZM23 72h4V92h-4ZM32 72h4V92h-4ZM64 72h4V92h-4ZM73 72h4V92h-4ZM45 50a5 5
            0 1 0 10 0a5 5 0 1 0 -10 0Z
        - {paint: suit-line, path: M20 62 50 35 80 62M16 67H40M60 67H84}
        - {paint: paper-line, path: M54 29 36 12Q32 4 40 4M46 29 64 12Q68 4 60 4}
