rules:
  - name: Modular Regiment rules
    id: modular-regiments
    figures: {least: 2}
    text: |
      A Modular Regiment is one that you assemble yourself, and its Stands need not share a profile. Pick a Command
      Stand, then add any modular Stands you like. The finished Regiment must have **at least {least} Stands**, and
      [[modular-majority|most of them]] must be of the Command Stand's kind. Every Modular Regiment is Enlightened.
    ruling: |
      No largest size is given, so none is enforced. The Regiment's Ideal, Class and majority are settled when you
      write the list, and casualties do not change them.

  - name: Command Stand
    term: true
    figures: {number: 1}
    text: |
      In a Modular Regiment, choose exactly **{number}** Stand to be both Command Stand and Leader. Its Ideal decides
      which Ideal Card the Regiment brings, its [[Class]] becomes the Regiment's, and its Command Special Rules come
      into play. For its place on the table, see [[Command Stand position]].

  - name: Modular majority
    text: |
      **More than half** of a Modular Regiment's Stands must come from the same entry as its Command Stand. Count the
      Command Stand itself, and leave out Characters. An even split is not enough, because the other Stands, taken
      together, have to be outnumbered.

  - name: Modular March
    text: |
      A Modular Regiment keeps the pace of its slowest Stand: use the lowest [[March]] among them.
    ruling: |
      Look only at the Stands still in the Regiment, so it speeds up once its last slow Stand has fallen.

  - name: Command Special Rules
    term: true
    aliases: [Command Rules]
    text: |
      A modular Stand has two sets of rules. Its own special rules always apply. Its Command Special Rules apply only
      when it is the Command Stand, and then the whole Regiment shares them. Joined Characters do not, since these
      rules are handed out as the list is written.

  - name: Modular attacks
    text: |
      When a Modular Regiment makes a [[Clash]], [[Volley]] or [[Charge]], roll for each kind of Stand in turn, with
      that Stand's own profile and special rules. All the attacks still land at the same moment.

  - name: Enlightened
    kind: special rule
    term: true
    text: |
      The first time in a battle that this Regiment is to become Broken, finish the action that caused it. The
      Regiment then takes a Rally or Combat Rally at once, outside the usual order of play.
    ruling: |
      The Regiment does break, and then rallies, since only a Broken Regiment can Rally. It uses Combat Rally if it
      is in combat and Rally if not.
