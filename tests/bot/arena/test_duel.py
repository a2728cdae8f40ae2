import re
import shlex
import sys
import time

import psutil
import pytest
from django.core.management import CommandError, call_command

from bot.arena.duel import Arena, interval, percentile
from bot.management.commands.arena import Command
from game.rules import GAMES
from game.rules.record import read_records
from tests.bot.playing import MANAGE, manage


@pytest.fixture
def arena(capsys):
    def run(*arguments):
        call_command(Command(), *arguments)
        return capsys.readouterr().out

    return run


def program(source):
    return "cmd:" + shlex.join([sys.executable, "-c", source])


def test_a_level_is_exactly_level_with_itself_over_the_protocol():
    engine = "cmd:" + shlex.join([*MANAGE, "engine"])
    done = manage("arena", "scopa", "club", engine, "--deals", "4", "--napola")
    assert done.returncode == 0
    assert done.stderr.splitlines() == [f"played {number}/4" for number in (1, 2, 3, 4)]
    assert "napola on, re_bello off" in done.stdout
    assert "margin: +0.00 ± 0.00" in done.stdout
    assert re.search(r"hands won: A (\d) .*, B \1 ", done.stdout)
    assert re.search(r"time a move, B: median [\d.]+ ms, p99 [\d.]+ ms", done.stdout)


def test_the_seed_alone_decides_the_result(arena):
    def result(seed):
        return arena("briscola", "random", "random", "--deals", "5", "--seed", seed).partition("time a move")[0]

    assert result("1") == result("1") != result("2")


def test_a_game_may_be_named_in_any_case(arena):
    assert arena(" Briscola", "random", "random", "--deals", "2").startswith("Briscola: 2 deals")


@pytest.mark.parametrize("flags", [["--no-buongiochi"], ["--options", '{"buongiochi": false}']])
def test_options_reach_the_players(arena, flags):
    source = """import json, sys
for request in map(json.loads, sys.stdin):
    print("no" if request["options"]["buongiochi"] else request["legal"][0].lower(), flush=True)"""
    assert "buongiochi off" in arena("spizzichino", "random", program(source), "--deals", "1", *flags)


def test_in_a_match_each_seat_is_told_its_own_score():
    game, told = GAMES["spizzichino"], []

    def player(position):
        if not position.view.board.log:
            told.append((position.score, position.target))
        return game.legal(position.view)[0]

    match = Arena(game, game.default_options, (player, player), target=31)
    match.play_pair("0")
    assert match.pairs == [0.5]
    assert told[0] == ((0, 0), 31)
    (dealer_first, first), _ = told[1]
    assert first - dealer_first == match.hands[0] != 0


def test_in_pairs_a_player_takes_both_seats_of_one_side_and_then_of_the_other():
    game, asked = GAMES["tressette"], []

    def player(position):
        asked.append(position.view.seat)
        return game.legal(position.view)[0]

    Arena(game, game.default_options, (player, lambda position: game.legal(position.view)[-1])).play_pair("0")
    assert (sorted(asked[:20]), sorted(asked[20:])) == ([0] * 10 + [2] * 10, [1] * 10 + [3] * 10)


def test_every_hand_is_saved_with_its_options(arena, tmp_path):
    file = tmp_path / "hands.jsonl"
    assert "cards 10" in arena("scopone", "random", "random", "--deals", "2", "--cards", "10", "--save", str(file))
    saved = [(record.options["cards"], state.board.turn) for record, state in read_records(file.read_bytes())]
    assert saved == [(10, None)] * 4


def test_the_hand_that_ends_in_an_error_is_saved_too(arena, tmp_path):
    file = tmp_path / "hands.jsonl"
    with pytest.raises(CommandError, match="banana"):
        arena("tressette", "random", program("input(); print('banana')"), "--save", str(file))
    assert [len(record.moves) for record, _ in read_records(file.read_bytes())] == [1]


def test_the_statistics():
    assert interval([1, 3, 1, 3]) == pytest.approx((2, 1.96 * (4 / 3) ** 0.5 / 2))
    assert [percentile(range(200, 0, -1), share) for share in (0.5, 0.99)] == [100, 198]


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["expert"], "unknown player 'expert'"),
        (["cmd:"], "the command is empty"),
        (["cmd:no-such-engine"], "could not be started"),
        (["cmd:engine 'open"], "No closing quotation"),
        ([program("raise SystemExit(3)")], "stopped without answering (exit status 3)"),
        ([program("input(); print('banana')")], "answered 'banana'; the legal moves were"),
        ([program("input(); print('x' * 5000, end='', flush=True); input()")], "answered 'xxx"),
        (["random", "--napola"], "unknown option 'napola'"),
        (["random", "--options", "{"], "--options is not valid JSON"),
        (["random", "--save", "."], "cannot write '.'"),
        (["random", "--deals", "0"], "not a whole number from 1"),
        (["random", "--target", "2"], "--target needs --matches"),
        (["random", "--matches", "1", "--target", "9"], "played to 1, 2, 3, not 9"),
    ],
)
def test_a_bad_player_or_argument_gets_one_line(arena, arguments, cause):
    with pytest.raises(CommandError, match=re.escape(cause)) as failure:
        arena("briscola", "random", *arguments)
    assert "\n" not in str(failure.value)


def test_a_program_that_hangs_is_ended_with_its_children(arena, tmp_path):
    note = tmp_path / "pid"
    script = f"sleep 600 & echo $! > {shlex.quote(str(note))}; wait"
    with pytest.raises(CommandError, match="gave no answer within 2 s"):
        arena("briscola", "random", "cmd:" + shlex.join(["sh", "-c", script]), "--timeout", "2")

    def is_alive():
        try:
            return psutil.Process(int(note.read_text())).status() != psutil.STATUS_ZOMBIE
        except psutil.NoSuchProcess:
            return False

    deadline = time.monotonic() + 30
    while is_alive():
        assert time.monotonic() < deadline
        time.sleep(0.01)
