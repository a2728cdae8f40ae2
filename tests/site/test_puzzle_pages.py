from urllib.parse import urlencode

import pytest

from bot.puzzles import PUZZLE_GAMES
from bot.puzzles.collection import shipped
from game.rules import GAMES
from tests.support import minimax
from tests.support.client import Visitor


def attempt(server, name, number, move, after=()):
    query = urlencode({"after": after, "move": move}, doseq=True)
    return Visitor(server.url).get(f"/puzzles/{name}/{number}/attempt?{query}", Accept="application/json")


def standing(margin):
    points = f"{abs(margin)} point{'s' * (abs(margin) != 1)}"
    return f"{points} {'ahead' if margin > 0 else 'behind'}" if margin else "on equal points"


@pytest.mark.parametrize("name", PUZZLE_GAMES)
def test_every_move_along_a_solution_is_judged_as_minimax_judges_it(server, name):
    game, puzzle, played = GAMES[name], shipped(name)[249], []
    *_, state = puzzle.states()
    seat = state.board.turn
    assert f"End the hand {standing(puzzle.margin)}." in Visitor(server.url).get(f"/puzzles/{name}/250/").text
    while state.board.turn is not None:
        for move, margin in minimax.margins(game, state).items():
            outcome, end = attempt(server, name, 250, move, played).json(), state
            assert outcome["isRight"] == (margin == puzzle.margin)
            for each in outcome["moves"]:
                end = game.play(end, each)
            if outcome["next"]:
                assert end.board.turn == seat
            else:
                points = game.count(end.board).points
                assert points[seat] - points[1 - seat] == margin
                assert standing(margin) in outcome["text"]
            if outcome["isRight"]:
                onward = end, played + outcome["moves"]
        state, played = onward


def test_a_puzzle_or_a_move_that_does_not_exist_is_refused(server):
    for path in ("scopa/0/", "scopa/301/", "tressette/1/", "scopa/301/attempt"):
        assert Visitor(server.url).get(f"/puzzles/{path}").status == 404
    puzzle = shipped("scopa")[0]
    for move, after in (("", []), ("ZZ", []), (puzzle.moves[0], []), (puzzle.best, [puzzle.best])):
        assert attempt(server, "scopa", 1, move, after).json()["message"].startswith("Those moves cannot be played")
    first, reply, *_ = attempt(server, "scopa", 1, puzzle.best).json()["moves"]
    assert "not your turn" in attempt(server, "scopa", 1, reply, [first]).json()["message"]
