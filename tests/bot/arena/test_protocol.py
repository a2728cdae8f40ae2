import io
import json
import random
import tracemalloc

import pytest
from msgspec.structs import replace

from bot.arena.protocol import MAX_LINE_BYTES, answer, read_request, serve, write_request
from bot.engine import LEVELS
from bot.engine.levels import ENGINES, choose
from game.rules import GAMES
from game.rules.cards import PACK
from tests.bot.playing import positions

FOLLOWING = {
    "game": "spizzichino",
    "options": {"buongiochi": True},
    "seat": 1,
    "face_up": [],
    "hand": ["3S", "KS", "4S", "7C", "6C", "QH", "5H", "AD", "JD", "4D"],
    "legal": ["7C", "6C"],
    "log": [{"seat": 0, "play": "5C"}, {"seat": 0, "declare": ["2H", "3H", "AH"]}],
}
LEAD = FOLLOWING["log"][0]


def line(**changes):
    return json.dumps(FOLLOWING | changes).encode()


@pytest.mark.parametrize("name", GAMES)
def test_a_request_carries_the_whole_position(name):
    for seed in range(4):
        for position in positions(name, seed):
            position = replace(position, score=(seed, 1), target=GAMES[name].default_target) if seed else position
            read, moves = read_request(write_request(position))
            assert read == position
            assert tuple(moves) == GAMES[name].legal(position.view)


@pytest.mark.parametrize("level", LEVELS)
def test_the_answer_is_one_of_the_moves_offered_as_the_caller_spelt_it(level):
    assert answer(line(legal=["7c"]), level) == "7c"
    assert answer(b"\xef\xbb\xbf" + line(legal=[" 6C "], note="ignored") + b"\r\n", level) == "6C"
    scopa = {"game": "scopa", "seat": 0, "face_up": ["AD", "3H", "4S", "7H"], "hand": ["JH", "2C", "2S"]}
    assert answer(json.dumps(scopa | {"legal": ["2C", "JHx7H+AD"]}).encode(), level) == "JHx7H+AD"


@pytest.mark.parametrize(
    ("request_line", "cause"),
    [
        (b"\n", "blank"),
        (b"hello", "not valid JSON"),
        (b'{"game": "\xff"}', "not valid JSON"),
        (b'{"x": ' + b"[" * 60_000, "not valid JSON"),
        (b"[]", "Expected `object`"),
        (b"{}", "missing required field"),
        (line(game="poker"), "unknown game 'poker'"),
        (line(options={"napola": True}), "unknown option 'napola'"),
        (line(options={"buongiochi": False}), "log entry 2: nothing is declared"),
        (line(seat=2), "$.seat"),
        (line(seat=0), "the turn of seat 1"),
        (line(score=[-1, 0]), "$.score"),
        (line(face_up=["2S"]), '"face_up" must have 0 cards'),
        (line(hand=["7C", "8\nC"]), "is not a card"),
        (line(hand=["7C", "7C"]), "7C more than once"),
        (line(hand=["7C", "6C"]), '"hand" must have 10 cards'),
        (line(hand=["3H", *FOLLOWING["hand"][1:]]), "cannot hold 3H"),
        (line(legal=[]), '"legal" is empty'),
        (line(legal=["3S"]), "the suit led must be followed"),
        (line(log=[{"seat": 0}]), "log entry 1: it must have exactly one of"),
        (line(log=[LEAD, {"seat": 1, "play": "5C"}]), "log entry 2: seat 1 cannot hold 5C"),
        (line(log=[LEAD, {"seat": 1, "play": "KC"}]), "the draw of seat 1 is missing"),
        (line(log=[LEAD, {"seat": 0, "draw": "KC"}]), "no draw to show"),
        (line(log=[LEAD, {"seat": 0, "declare": ["2H", "3H", "KH"]}]), "not one combination"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_bad_request_gets_its_cause_and_the_engine_goes_on(request_line, cause):
    error, move = serve(io.BytesIO(request_line.rstrip() + b"\n" + line()), "club")
    assert error.startswith("error: ")
    assert cause in error
    assert move in FOLLOWING["legal"]


def request_in(name, number):
    return json.loads(write_request(positions(name, 0, GAMES[name].default_options)[number]))


def test_a_request_has_the_table_the_partner_and_the_packets_where_the_game_does():
    assert request_in("scopone", 0)["table"] == request_in("scopone", 0)["face_up"]
    assert "partner" not in request_in("briscola-pairs", 27)
    assert len(request_in("briscola-pairs", 28)["partner"]) == 3
    turns = [entry for entry in request_in("pizzichino", 0)["log"] if "turn" in entry]
    assert [(entry["seat"], entry["packet"]) for entry in turns] == [(0, 0), (0, 1), (1, 0), (1, 1)]


@pytest.mark.parametrize(
    ("name", "number", "change", "cause"),
    [
        ("briscola-pairs", 28, {"partner": []}, '"partner" must have 3 cards'),
        ("briscola-pairs", 0, {"partner": ["AS"]}, '"partner" must be empty'),
        ("pizzichino", 0, {"log": []}, "the top card of packet 0 of seat 0 is missing"),
        ("pizzichino", 0, {"log": [{"seat": 0, "turn": "5C"}]}, '"packet" is missing'),
        ("pizzichino", 0, {"log": [{"seat": 0, "packet": 0, "turn": "3C"}]}, "is plucked"),
        ("pizzichino", 0, {"log": [{"seat": 1, "packet": 0, "turn": "5C"}]}, "no card to turn up"),
        ("tressette", 0, {"log": [{"seat": 4, "play": "5C"}]}, "has no seat 4"),
        ("tressette", 0, {"log": [LEAD, {"seat": 0, "declare": ["2H", "3H", "AH"]}]}, "the first trick"),
        ("tressette", 0, {"log": [LEAD, {"seat": 1, "play": "6C!volo"}]}, "only the seat that leads"),
    ],
)
def test_a_request_that_no_deal_of_its_game_could_give_is_refused(name, number, change, cause):
    assert cause in answer(json.dumps(request_in(name, number) | change).encode(), "club")


def test_a_level_that_the_game_lacks_is_an_error(monkeypatch):
    monkeypatch.setattr(type(GAMES["spizzichino"]), "levels", ("beginner", "club"))
    assert answer(line(), "master") == "error: the levels of Spizzichino are beginner, club"


def test_the_line_limit_is_exact():
    lines = [line().ljust(size) for size in (MAX_LINE_BYTES, MAX_LINE_BYTES + 1, MAX_LINE_BYTES - 1)]
    at, over, under = serve(io.BytesIO(b"\n".join(lines)), "club")
    assert at == under == answer(line(), "club")
    assert over == "error: the request is over the limit of 65536 bytes"


def test_a_line_far_over_the_limit_is_refused_at_once_and_never_held():
    requests = io.BytesIO(b"[" * 50_000_000 + b"\n" + line(legal=["7C"]))
    answers = serve(requests, "club")
    assert "over the limit" in next(answers)
    assert requests.tell() == MAX_LINE_BYTES + 1
    tracemalloc.start()
    try:
        assert list(answers) == ["7C"]
        assert tracemalloc.get_traced_memory()[1] < 1_000_000
    finally:
        tracemalloc.stop()


JUNK = [None, True, -1, 0, 1, 2, 1000, 10**30, 0.5, "", "x", "\ud800", "3H\n", "7DxAH+6S", [], {}, [[]], *GAMES]


def mutate(value, dice):
    """The same JSON value with one thing changed, mostly deep inside and mostly to something plausible."""
    if not value or not isinstance(value, list | dict) or dice.random() < 0.03:
        return dice.choice(PACK if isinstance(value, str) and dice.random() < 0.8 else JUNK)
    value, roll = value.copy(), dice.random()
    key = dice.choice(list(value)) if isinstance(value, dict) else dice.randrange(len(value))
    if roll < 0.1:
        del value[key]
    elif roll < 0.2 and isinstance(value, list):
        value.insert(dice.randrange(len(value)), value[key])
    else:
        value[key] = mutate(value[key], dice)
    return value


def fuzzed_lines(name, dice, count):
    asked = [
        replace(position, score=(1, 0), target=GAMES[name].default_target)
        for _ in range(3)
        for position in positions(name, dice.randrange(10**6))
    ]
    for _ in range(count):
        request = json.loads(write_request(dice.choice(asked)))
        if dice.random() < 0.2:
            request["log"] = [entry for entry in request["log"] if "declare" not in entry]
        text = bytearray(json.dumps(mutate(request, dice)).encode())
        if dice.random() < 0.15:
            start = dice.randrange(len(text))
            text[start : start + dice.randrange(4)] = dice.randbytes(dice.randrange(4))
        yield bytes(text).replace(b"\n", b" ") + b"\n"


@pytest.mark.parametrize(("name", "level"), [(name, level) for name in ENGINES for level in GAMES[name].levels])
def test_fuzzed_requests_each_get_one_line_and_change_nothing(name, level, caplog):
    count = {"beginner": 200, "club": 400, "master": 150}[level]
    probe = positions(name, 0)[9]
    before = choose(probe, level)
    lines = list(fuzzed_lines(name, random.Random(level), count))
    answers = list(serve(io.BytesIO(b"".join(lines)), level))
    assert not caplog.records
    for request, reply in zip(lines, answers, strict=True):
        assert reply.isprintable()
        assert reply.startswith("error: ") or reply in read_request(request)[1].values()
    assert 0.05 < sum(not reply.startswith("error: ") for reply in answers) / count < 0.6
    assert choose(probe, level) == before
