"""The examples in docs/commands.md are true."""

import json
import re

from django.core.management import call_command

from bot.arena.protocol import answer
from game.management.commands.replay import Command as Replay
from game.rules import GAMES
from game.rules.seal import commitment, sealed_deck
from tests.bot.playing import ROOT

MANUAL = (ROOT / "docs" / "commands.md").read_text(encoding="utf-8")


def block(language):
    return re.search(rf"```{language}\n(.*?)```", MANUAL, re.DOTALL)[1]


def test_the_record_replays_as_shown(tmp_path, capsys):
    (tmp_path / "hand.json").write_text(block("json"))
    call_command(Replay(), str(tmp_path / "hand.json"))
    assert json.loads(capsys.readouterr().out) == json.loads(re.search(r"replay hand.json\n(.+)", MANUAL)[1])


def test_the_request_gets_the_answer_shown():
    request, reply = re.search(r"\$ echo '(.+)' \| spizzichino engine\n(.+)", MANUAL).groups()
    assert answer(request.encode(), "club") == reply


def test_the_shuffle_shown_is_ours_and_gives_the_test_vector():
    shown = {}
    exec(block("python"), shown)
    vector = dict(line.split(maxsplit=1) for line in block("text").splitlines())
    secret, cuts = bytes.fromhex(vector["secret"]), [vector["cuts"][:32], ""]
    assert commitment(secret) == vector["hash"]
    assert shown["sealed_deck"](secret, vector["game"], cuts) == vector["deck"].split()
    for name, options in [("scopa", {}), ("scopa-pairs", {}), ("scopone", {"cards": 9}), ("scopone", {"cards": 10})]:
        for number in range(1000):  # enough to meet a few redeals
            secret = number.to_bytes(32)
            ours = sealed_deck(GAMES[name], secret, cuts, options)
            assert tuple(shown["sealed_deck"](secret, name, cuts, **options)) == ours
