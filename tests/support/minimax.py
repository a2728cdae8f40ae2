"""Plain minimax over the rules. It shares no code with the engine's solvers."""


def margins(game, state, known=None):
    """The mover's final lead in points after each legal move."""
    known, seat = {} if known is None else known, state.board.turn
    moves = game.legal(game.view(state, seat))
    return {move: _lead(game, game.play(state, move), known) * (1 - 2 * seat) for move in moves}


def _lead(game, state, known):
    """Seat 0's."""
    board = state.board
    if board.turn is None:
        first, second = game.count(board).points
        return first - second
    # Tricks played in another order often lead to the same position.
    key = (state.hands, board.turn, board.trick, board.taken) if hasattr(board, "trick") else board.log
    if key not in known:
        known[key] = max(margins(game, state, known).values()) * (1 - 2 * board.turn)
    return known[key]
