"""The solvers, against trying every line through the real rules."""

import pytest

from bot.engine.briscola import endgame as briscola
from bot.engine.levels import choose
from bot.engine.scopa import endgame as scopa
from bot.engine.scopa import table
from bot.engine.spizzichino import endgame as spizzichino
from bot.engine.spizzichino import solver
from game.rules import GAMES
from game.rules.cards import PACK
from game.rules.scopa import captures
from tests.bot.playing import position_in, states


def brute_force(name, state):
    """What each legal move ends with: the mover's takings, or in Scopa its margin."""
    game, me, known = GAMES[name], state.board.turn, {}

    def outcome(state):
        board = state.board
        if board.turn is None:
            points = game.count(board).points
            return points[me] - points[1 - me] if name == "scopa" else board.taken[me]
        if name == "scopa":
            return search(state)
        key = state.hands, board.trick, board.turn
        if key not in known:
            known[key] = search(state) - board.taken[me]
        return known[key] + board.taken[me]

    def search(state):
        return (max if state.board.turn == me else min)(by_move(state).values())

    def by_move(state):
        return {move: outcome(game.play(state, move)) for move in game.legal(game.view(state, state.board.turn))}

    return by_move(state)


@pytest.mark.parametrize(
    ("name", "endgame", "plays_left", "hands"),
    [
        ("spizzichino", spizzichino, (1, 2, 3, 4, 7, 8), 30),
        ("spizzichino", spizzichino, (11, 12), 5),
        ("spizzichino", spizzichino, (14,), 1),
        ("briscola", briscola, range(1, 7), 40),
        ("scopa", scopa, range(1, 7), 60),
    ],
)
def test_every_move_has_its_true_value_and_the_club_plays_a_best_one(name, endgame, plays_left, hands):
    for seed in range(hands):
        hand = list(states(name, seed))
        for left in plays_left:
            position, truth = position_in(name, hand[-left]), brute_force(name, hand[-left])
            assert endgame.values(position.view) == truth
            assert truth[choose(position, "club")] == max(truth.values())


@pytest.mark.parametrize(
    ("name", "endgame", "plays"), [("spizzichino", spizzichino, 20), ("briscola", briscola, 6), ("scopa", scopa, 6)]
)
def test_the_solver_answers_just_when_the_other_hand_can_be_deduced(name, endgame, plays):
    solved = [endgame.values(position_in(name, state).view) is not None for state in states(name, 0)]
    assert solved == [False] * (len(solved) - plays) + [True] * plays


def test_a_ten_trick_value_is_what_the_other_seat_then_finds():
    game = GAMES["spizzichino"]
    for seed in range(10):
        for state in list(states(game.name, seed))[20:-1]:
            for move, value in spizzichino.values(position_in(game.name, state).view).items():
                after = game.play(state, move)
                best = max(spizzichino.values(position_in(game.name, after).view).values())
                assert value == (best if after.board.turn == state.board.turn else 35 - best)


def test_what_the_table_holds_never_changes_an_answer():
    used = solver.new_table()
    for seed in range(100):
        hands = tuple(map(solver.NUMBERING.mask, list(states("spizzichino", seed))[20].hands))
        thirds = solver.solve(solver.new_table(), *hands)
        assert solver.solve_points(used, *hands, seed % 7) == (thirds + seed % 7) // 3
        assert solver.solve(used, *hands) == thirds


@pytest.mark.parametrize("fewest_cards", [False, True])
def test_scopa_captures_on_masks_are_those_of_the_rules(fewest_cards):
    options = GAMES["scopa"].parse_options({"fewest_cards": fewest_cards})
    mask, rules = table.NUMBERING.mask, table.house_rules(options)
    for step in (3, 7, 9, 11, 13):
        for size in range(14):
            cards = tuple(PACK[place * step % 40] for place in range(size))
            for card in set(PACK[:10]) - set(cards):
                found = [0]
                while group := table.next_capture(table.NUMBERING.number[card], mask(cards), rules, found[-1]):
                    found.append(group)
                assert sorted(found[1:]) == sorted(map(mask, captures(card, cards, options)))
