"""Damaged records of every game, uploaded for review and spelt out in a shared link."""

import base64
import json
import re

import pytest

from game.rules import GAMES
from tests.support.client import Visitor
from tests.support.fuzzing import damaged, garbled
from tests.support.hands import random_hand

TRIES = 8


def upload(visitor, data, seat):
    fields = {"csrfmiddlewaretoken": visitor.cookies["csrftoken"], "seat": seat}
    parts = [f'name="{name}"\r\n\r\n{value}'.encode() for name, value in fields.items()]
    parts.append(b'name="file"; filename="hand.jsonl"\r\n\r\n' + data)
    body = b"".join(b"--EDGE\r\nContent-Disposition: form-data; " + part + b"\r\n" for part in parts) + b"--EDGE--\r\n"
    return visitor.request("POST", "/review/", body, Content_Type="multipart/form-data; boundary=EDGE")


@pytest.mark.parametrize("game", GAMES)
def test_a_damaged_record_is_reviewed_or_refused_with_a_cause(server, dice, game):
    visitor = Visitor(server.url)
    visitor.get("/review/")
    deck, options, moves, _ = random_hand(GAMES[game], dice.random())
    record = {"game": game, "options": options, "deck": list(deck), "moves": list(moves)}
    good = json.dumps(record).encode()
    assert upload(visitor, good, "first").status == (302 if GAMES[game].has_coach else 400)
    for _ in range(TRIES):
        sealed = record | {"seal": {"hash": "0" * 64, "secret": "0" * 64, "cuts": ["", ""]}}
        data = json.dumps(damaged(dice, dice.choice([record, record, sealed]))).encode()
        data = garbled(dice, good) if dice.random() < 0.3 else data
        answer = upload(
            visitor, dice.choice([b"", good + b"\n"]) + data, dice.choice(["first", "third", "dealer", "?"])
        )
        assert answer.status in (200, 302, 400), data
        if answer.status == 400:
            assert re.search(r'"notice error" role="alert">\s*<p><strong>\w+ ', answer.text), data
        if answer.status == 302:
            assert visitor.get(answer.headers["Location"]).status == 200, data
        link = f"/review/{base64.urlsafe_b64encode(data).decode().rstrip('=')}/{dice.randrange(5)}/"
        assert visitor.get(link + dice.choice(["", "link", "3-200/to/21/"])).status in (200, 404), data
