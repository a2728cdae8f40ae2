import json
import random
from collections import Counter
from functools import reduce

import msgspec
import pytest
from django.core.management import CommandError, call_command

from bot.engine import Position
from bot.engine.levels import choose
from bot.puzzles import GRADES, PUZZLE_GAMES
from bot.puzzles.collection import Puzzle, shipped
from bot.puzzles.gains import gain_of
from bot.puzzles.solving import perfect_line
from game.rules import GAMES
from game.rules.cards import PACK
from game.rules.events import Trick
from game.rules.record import read_records
from tests.support import minimax


def printed(capsys, *arguments):
    call_command("puzzles", *arguments)
    return capsys.readouterr().out


def prove(puzzle):
    [(_, state)] = read_records(msgspec.json.encode(puzzle))
    game, seat = GAMES[puzzle.game], state.board.turn
    view = game.view(state, seat)
    gone = {event.card for event in view.board.log if hasattr(event, "move")} | set(view.hand)
    if game.name == "scopa":
        gone |= set(view.board.face_up)
    assert set(state.hands[1 - seat]) == set(PACK) - gone
    margins = minimax.margins(game, state)
    assert margins.pop(puzzle.best) == puzzle.margin > max(margins.values())
    assert puzzle.margin >= 0
    assert choose(Position(game.name, view), "beginner") != puzzle.best


@pytest.mark.parametrize("name", PUZZLE_GAMES)
def test_a_sample_of_the_shipped_puzzles_is_proved_by_minimax(name):
    puzzles = shipped(name)
    assert Counter(puzzle.grade for puzzle in puzzles) == dict.fromkeys(GRADES, 100)
    assert len({puzzle.deck for puzzle in puzzles}) == len(puzzles)
    for puzzle in random.Random(name).sample(puzzles, 30):
        prove(puzzle)


@pytest.mark.parametrize("name", PUZZLE_GAMES)
def test_the_right_move_is_explained_by_what_it_gains_over_a_wrong_one(name):
    game = GAMES[name]
    for puzzle in shipped(name)[::15]:
        *_, state = puzzle.states()
        seat, gain = state.board.turn, gain_of(game, state, puzzle.best)
        assert gain.rival != puzzle.best
        assert gain.cards or gain.counts
        for move, is_won in ((puzzle.best, True), (gain.rival, False)):
            line = [tried[-1] for _, tried in perfect_line(game, game.play(state, move))]
            board = reduce(game.play, (move, *line), state).board
            tricks = [event for event in board.log if isinstance(event, Trick)]
            takers = [trick.seat for card in gain.cards for trick in tricks if card in trick.cards]
            takers += [tricks[-1].seat] if "last_trick" in gain.counts else []
            assert all((taker == seat) == is_won for taker in takers)
            lines = {line.name: line.points for line in getattr(game.count(board), "lines", ())}
            for points in (lines[count] for count in gain.counts if count in ("cards", "coins", "primiera")):
                assert not points[1 - seat if is_won else seat]


@pytest.mark.parametrize("name", PUZZLE_GAMES)
def test_the_command_prints_records_that_follow_from_the_seed(name, capsys):
    lines = printed(capsys, f" {name.upper()}", "--count", "3", "--seed", "0")
    assert lines == printed(capsys, name, "--count", "3", "--seed", "0") != printed(capsys, name, "--count", "3")
    assert [json.loads(line)["format"] for line in lines.splitlines()] == [1, 1, 1]
    for puzzle in msgspec.json.Decoder(Puzzle).decode_lines(lines):
        prove(puzzle)
    again = printed(capsys, name, "--count", "2", "--seed", "1", "--grade", "1")
    assert msgspec.json.Decoder(Puzzle).decode_lines(again) == shipped(name)[:2]


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("tressette", "choose from .*briscola"),
        ("scopa --count 0", "--count.*whole number from 1"),
        ("scopa --seed x", "--seed"),
        ("scopa --grade 4", "--grade"),
    ],
)
def test_a_bad_argument_is_named(arguments, cause):
    with pytest.raises(CommandError, match=cause):
        call_command("puzzles", *arguments.split())
