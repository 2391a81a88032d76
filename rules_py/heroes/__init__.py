"""Age of Heroes, the game: pure functions over an immutable `State`.

Cards are ids of the deck. Seats count from 0 towards the left; sides are indexes into `SIDES`.

    state.py     State, Seat, Placed, Effect, Move, SIDES, HIDDEN; view(state, seat) -> State
    dealing.py   deal(game, variant, players, seed) -> State
                 position(game, strongholds, piles, hands, ...) -> State, for a referee
                 check(game, state), which refuses a stored state that no table could show
    taking.py    can_take(game, state, player, card, seat, side) -> Verdict(allowed, reason, rule)
                 trump_suit(game, state, seat, side) -> a suit's id
    rounds.py    holder(state, seat, side) -> seat; standing(game, state) -> Standing
    turns.py     legal_moves(game, state) -> moves of `state.actor`; prompt(game, state) -> a sentence
                 play(game, state, move) -> (State, a sentence), or `Illegal` with the rule's id
                 describe(game, state, move) -> a label for the move
    effects.py   the choices that a Special's effect asks for, one small move at a time
    computer.py  choose(game, view(state, state.actor), seed) -> Choice(move, reason)
"""
