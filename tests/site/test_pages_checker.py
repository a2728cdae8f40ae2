import json
import re
from pathlib import Path

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.test.client import BOUNDARY, MULTIPART_CONTENT, encode_multipart

import game.rules
from game.rules import GAMES
from game.rules.cards import PACK
from rooms.web.record_errors import TEXTS
from rooms.web.uploads import MAX_BYTES, MAX_HANDS
from spizzichino_site.pages.checker import checks_made
from tests.game.test_records import sealed_hand
from tests.support.client import Visitor, full_room, play_hand
from tests.support.pages import Document

PASS = "Every deck matches its seal"


@pytest.fixture(scope="module")
def played(server):
    """A hand's record as the table gives it, and the points that the table counted."""
    host, guest = full_room(server.url, game="briscola")
    seats = [host.connect(), guest.connect()]
    points = play_hand(seats)["count"]["points"]
    for seat in seats:
        seat.close()
    return host.get(f"/t/{host.code}/record?hand=1").json(), points


def lines(*records):
    return "\n".join(map(json.dumps, records))


def paste(server, text, **headers):
    response = Visitor(server.url, **headers).post("/sealed-deals/", record=text)
    return response.status, Document(response.text).text


def upload(server, data):
    visitor = Visitor(server.url)
    visitor.get("/sealed-deals/")
    fields = {"file": SimpleUploadedFile("hand.jsonl", data), "csrfmiddlewaretoken": visitor.cookies["csrftoken"]}
    body = encode_multipart(BOUNDARY, fields)
    response = visitor.request("POST", "/sealed-deals/", body, Content_Type=MULTIPART_CONTENT)
    return response.status, Document(response.text).text


def test_a_downloaded_hand_checks_pasted_or_uploaded(server, played):
    record, (first, dealer) = played
    for status, text in (paste(server, lines(record)), upload(server, lines(record).encode("utf-16"))):
        assert status == 200
        assert PASS in text
        assert f"non-dealer {first}, dealer {dealer}." in text
        assert record["seal"]["hash"] in text


def test_a_hand_of_every_game_is_checked_and_its_options_are_named(server):
    status, text = paste(server, lines(*map(sealed_hand, GAMES)))
    assert (status, PASS in text) == (200, True)
    assert text.count("dealer’s side") == sum(each.seats == 4 for each in GAMES.values())
    assert "Nine cards." in text
    assert "Calls: on." in text


def test_a_hand_with_no_seal_is_not_called_sealed(server, played):
    record, _ = played
    status, text = paste(server, lines(record, {"game": "briscola", "deck": record["deck"][::-1], "moves": []}))
    assert status == 200
    assert PASS not in text
    assert "Not played to the end. No seal" in text


@pytest.mark.parametrize(
    ("spoil", "verdict", "cause"),
    [
        (lambda record: {"deck": record["deck"][::-1]}, "The seal of hand 2 is broken.", "do not give this deck"),
        (lambda record: {"moves": record["deck"][-1:]}, "Hand 2 has a move that the rules forbid.", "move 1"),
        (lambda record: {"game": "<i>broken seal"}, "Hand 2 cannot be read", "unknown game '<i>broken seal'"),
    ],
)
def test_a_bad_hand_is_named_with_its_cause_and_the_text_is_kept(server, played, spoil, verdict, cause):
    record, _ = played
    spoiled = record | spoil(record)
    status, text = paste(server, lines(record, spoiled))
    assert status == 400
    assert [words for words in (verdict, cause, lines(spoiled)) if words not in text] == []
    assert PASS not in text


@pytest.mark.parametrize(
    ("data", "words"),
    [
        (b" \n", "Choose a file or paste a record first."),
        (b"\x89PNG\xff\xfe\xfd", "not UTF-8 or UTF-16"),
        (b"[" * 100_000, "nested too deeply"),
        (b"0" * (MAX_BYTES + 1), "over the limit of 1 MB"),
    ],
    ids=["blank", "binary", "nested", "large"],
)
def test_a_file_that_is_no_record_is_refused(server, data, words):
    status, text = upload(server, data)
    assert status == 400
    assert words in text


def test_the_limit_on_hands_is_exact(server, played):
    record = played[0] | {"moves": []}
    assert paste(server, lines(*[record] * MAX_HANDS))[0] == 200
    status, text = paste(server, lines(*[record] * (MAX_HANDS + 1)), Accept_Language="it")
    assert status == 400
    assert f"Supera il limite di {MAX_HANDS} mani." in text


def test_checks_are_limited_for_each_address(serve):
    visitor = Visitor(serve().url)
    statuses = [visitor.post("/sealed-deals/", record="").status for _ in range(checks_made.amount + 1)]
    assert statuses == [400] * checks_made.amount + [429]
    assert visitor.get("/sealed-deals/").status == 200


def test_a_pass_says_what_the_seal_leaves_out_and_lists_the_options(server):
    status, text = paste(server, lines(sealed_hand("scopa") | {"options": {"napola": True}}))
    assert (status, PASS in text) == (200, True)
    assert "It does not cover the moves, the options" in text
    assert "Napola: on. Re bello: off. Fewest cards: off." in text


def test_a_repeated_deal_gets_no_pass(server, played):
    record, _ = played
    _, text = paste(server, json.dumps([sealed_hand("scopa"), record, record | {"moves": []}, record]))
    assert (PASS in text, "The same deal appears more than once" in text) == (False, True)
    assert text.count("This is the same deal as hand 2.") == 2


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"moves": ["8H"]}, "giocata 1 ('8H'): '8H' non è una carta"),
        ({"seal": None, "deck": PACK, "moves": ["KD"]}, "giocata 1 ('KD'): chi è di turno non ha quella carta"),
        ({"options": {"napola": True}}, "opzione 'napola' sconosciuta; Briscola non ne ha"),
        ({"seal": {"hash": 1}}, "sigillo rotto: servono"),
    ],
)
def test_the_cause_is_in_italian_too(server, played, change, cause):
    status, text = paste(server, lines(played[0] | change), Accept_Language="it")
    assert (status, cause in text) == (400, True)


def test_every_refusal_of_a_move_has_words_to_translate():
    source = "".join(path.read_text() for path in Path(game.rules.__file__).parent.rglob("*.py"))
    codes = set(re.findall(r'(?:Refusal|Format|Seal)Error\(\s*"(\w+)"', source))
    assert codes - set(TEXTS) == {"not_your_turn"}  # a record's move is always made by the seat on turn


@pytest.mark.parametrize("page", ["/sealed-deals/", "/review/"])
def test_a_lone_surrogate_is_refused(server, played, page):
    visitor, record = Visitor(server.url), played[0]
    changes = [{name: "\ud800"} for name in record] + [{"moves": ["\ud800"]}, {"options": {"\ud800": True}}]
    changes += [{"seal": record["seal"] | {name: "\ud800"}} for name in ("hash", "secret")]
    assert {visitor.post(page, record=lines(record | change)).status for change in changes} == {400}
    # In UTF-7, +2AA- is half of a surrogate pair.
    body = encode_multipart(BOUNDARY, {"record": "+2AA-", "csrfmiddlewaretoken": visitor.cookies["csrftoken"]})
    assert visitor.request("POST", page, body, Content_Type=f"{MULTIPART_CONTENT}; charset=utf-7").status == 415
