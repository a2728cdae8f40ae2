import contextlib
import json
import random
import subprocess

import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.rules import GAMES
from game.rules.match import Hand
from game.rules.record import MAX_BYTES, RecordError, read_records, write_records
from tests.support.hands import legal
from tests.support.server import MANAGE


def sealed_hand(name):
    game = GAMES[name]
    hand = Hand(game=game, options=game.default_options, number=1, first=0, secret=b"s" * 32, cuts=(None,) * game.seats)
    for chair in range(game.seats):
        hand = hand.with_cut(chair, "" if chair else "ab" * 16)
    while not hand.is_counted:
        hand = hand.with_move(legal(game, hand.state)[-1])
    return json.loads(write_records([hand.record()]))


HANDS = [sealed_hand(name) for name in GAMES]
FIRST = HANDS[0]
LINES = "".join(json.dumps(hand) + "\n" for hand in HANDS)


def read(data):
    return list(read_records(data if isinstance(data, bytes) else json.dumps(data).encode()))


def replay(*arguments, data=b""):
    return subprocess.run([*MANAGE, "replay", *arguments], input=data, capture_output=True, timeout=120)


def retyped(hand):
    moves = [
        " x ".join([move[:2], " + ".join(move[3:].split("+")[::-1])]) if "x" in move else move.replace("!", " ! ")
        for move in hand["moves"]
    ]
    return hand | {"deck": [f" {card.lower()} " for card in hand["deck"]], "moves": [move.lower() for move in moves]}


@pytest.mark.parametrize(
    "data",
    [
        LINES.encode("utf-8-sig"),
        LINES.encode("utf-16"),
        LINES.encode("utf-16-be"),
        LINES.replace("\n", "\r\n\r\n").encode(),
        "\n".join(json.dumps(hand, indent=2) for hand in HANDS).encode(),
        "\n".join(json.dumps(retyped(hand) | {"note": "città"}) for hand in HANDS).encode(),
        "\n".join(json.dumps(hand | {"game": f" {hand['game'].title()} "}) for hand in HANDS).encode(),
        json.dumps(HANDS, indent=1).encode(),
        (json.dumps(HANDS[:1]) + json.dumps(HANDS[1:])).encode(),
    ],
    ids=[
        "byte-order mark",
        "UTF-16",
        "big-endian",
        "CRLF and blank lines",
        "indented",
        "retyped",
        "name",
        "array",
        "arrays",
    ],
)
def test_the_way_that_a_file_was_saved_changes_nothing(data):
    assert read(data) == read(LINES.encode())


def test_format_options_and_seal_may_be_absent():
    [(record, state)] = read({name: FIRST[name] for name in ("game", "deck", "moves")})
    assert (record.seal, state) == (None, read(FIRST)[0][1])


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"format": 2}, "unknown format 2"),
        ({"game": "poker"}, "unknown game 'poker'"),
        ({"options": {"busso": True}}, "unknown option 'busso'"),
        ({"options": {"buongiochi": "no"}}, "must be true or false"),
        ({"deck": FIRST["deck"][1:]}, "39 cards"),
        ({"deck": [FIRST["deck"][1], *FIRST["deck"][1:]]}, "more than once"),
        ({"deck": ["8H", *FIRST["deck"][1:]]}, "'8H' is not a card"),
        ({"deck": FIRST["deck"][::-1]}, "do not give this deck"),
        ({"seal": FIRST["seal"] | {"secret": "00" * 32}}, "does not match the hash"),
        ({"seal": FIRST["seal"] | {"cuts": FIRST["seal"]["cuts"][::-1]}}, "do not give this deck"),
        ({"seal": FIRST["seal"] | {"cuts": [*FIRST["seal"]["cuts"], ""]}}, "one cut a seat"),
        ({"moves": FIRST["moves"][1:]}, "move 1 .*does not hold"),
        ({"moves": [*FIRST["moves"], "AS"]}, "move 41 .*the hand is over"),
        ({"moves": [7]}, "move 1 .*not a move"),
    ],
)
def test_a_bad_record_is_refused_with_its_hand_and_cause(change, cause):
    with pytest.raises(RecordError, match=f"^hand {len(HANDS) + 1}[:,].*{cause}"):
        read((LINES + json.dumps(FIRST | change)).encode())
    with pytest.raises(RecordError, match=f"^hand {len(HANDS) + 1}[:,].*{cause}"):
        read([*HANDS, FIRST | change])


def test_the_size_limit_just_under_and_over():
    assert len(read(LINES.encode().ljust(MAX_BYTES))) == len(HANDS)
    with pytest.raises(RecordError, match="10 MB"):
        read(LINES.encode().ljust(MAX_BYTES + 1))


def reads_or_refuses_in_one_line(data):
    message = ""
    try:
        read(data)
    except RecordError as error:
        message = str(error)
    assert len(message.splitlines()) <= 1
    assert len(message) < 300


ANY_JSON = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text(st.characters()) | st.sampled_from(["AS", "x"]),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.sampled_from(["hash", "secret", "cuts"]), inner),
    max_leaves=6,
)


@given(st.sampled_from(HANDS), st.sampled_from(list(FIRST)), ANY_JSON)
def test_fuzzed_fields(hand, field, value):
    reads_or_refuses_in_one_line(hand | {field: value})


def test_fuzzed_bytes():
    chance = random.Random(1)
    for _ in range(1000):
        data = bytearray(json.dumps(chance.choice(HANDS)).encode())
        for _ in range(chance.randint(1, 3)):
            start = chance.randrange(len(data))
            patch = chance.choice([chance.randbytes(2), b"", b"[", b'"', b"\\ud800", b"\\n", b"1e999", b"x", b"+"])
            data[start : start + chance.randint(0, 6)] = patch
        reads_or_refuses_in_one_line(bytes(data))
    for data in (b"", b"[" * 1_000_000, b"9" * 100_000, b"\xff\xfe\x00", b"null", b"[]", b"[[]]"):
        with contextlib.suppress(RecordError):
            read(data)
            pytest.fail(f"{data[:10]} was read")


def test_the_command_prints_a_line_a_hand():
    done = replay("-", data=(LINES + json.dumps(FIRST | {"moves": []})).encode())
    *finished, live = map(json.loads, done.stdout.splitlines())
    assert (done.returncode, done.stderr) == (0, b"")
    assert [line["finished"] for line in finished] == [True] * len(HANDS)
    assert sum(finished[-1]["points"]) == 120
    assert (live["finished"], sorted(live["legal"])) == (False, sorted(FIRST["deck"][:5] + FIRST["deck"][10:15]))


@pytest.mark.parametrize(("name", "cause"), [("/dev/zero", b"10 MB"), ("missing.json", b"No such file")])
def test_the_command_fails_in_one_line(name, cause):
    done = replay(name)
    assert (done.returncode, done.stdout, len(done.stderr.splitlines())) == (1, b"", 1)
    assert cause in done.stderr
