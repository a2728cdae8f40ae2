import json

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.test.client import BOUNDARY, MULTIPART_CONTENT, encode_multipart

from rooms.web.uploads import MAX_BYTES, MAX_HANDS
from spizzichino_site.pages.checker import checks_made
from tests.support.client import Visitor, full_room, play_hand
from tests.support.pages import Document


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
        assert "Every seal holds" in text
        assert f"non-dealer {first}, dealer {dealer}." in text
        assert record["seal"]["hash"] in text


def test_a_hand_with_no_seal_is_not_called_sealed(server, played):
    record, _ = played
    status, text = paste(server, lines(record, record | {"seal": None, "moves": record["moves"][:3]}))
    assert status == 200
    assert "Every seal holds" not in text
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
    assert "Every seal holds" not in text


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
