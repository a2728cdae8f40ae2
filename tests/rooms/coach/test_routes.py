import json
import re

import psutil
import pytest
from django.utils.html import escape
from django.utils.http import urlsafe_base64_decode

from tests.game.test_records import sealed_hand
from tests.support.client import Visitor, full_room, next_hand, on_turn, play_hand, play_moves, play_until

JSON = {"Accept": "application/json"}


def coach(visitor, route, hand, number):
    return visitor.get(f"/t/{visitor.code}/coach/{route}?hand={hand}&number={number}", **JSON)


def review_statuses(visitor, code, hand):
    base = f"/t/{code}/review/{hand}/"
    return {
        visitor.get(base).status,
        visitor.get(f"{base}analysis").status,
        visitor.post(f"{base}again", number=0).status,
    }


def by_turn(visitors, seats):
    return [(visitors[seats.index(seat)], seat) for seat in on_turn(seats)]


def arrive(visitor, url):
    visitor.code = url.split("/")[2]
    return visitor.connect()


@pytest.fixture(scope="module")
def record(server):
    """One whole hand, as it is downloaded."""
    visitor = Visitor(server.url).play_computer(game="scopa", level="beginner")
    seat = visitor.connect()
    play_hand([seat])
    seat.close()
    return visitor.get(f"/t/{visitor.code}/record?hand=1").text


def test_in_a_room_the_coach_is_off_during_play_unless_allowed(room):
    visitors, seats = room(game="briscola")
    play_moves(seats, 1)
    (mover, _), (other, _) = by_turn(visitors, seats)
    for answer in (coach(mover, "hint", 1, 1), coach(other, "verdict", 1, 0)):
        assert (answer.status, answer.json()["message"]) == (403, "The coach is off during play at this table.")


@pytest.mark.parametrize("name", ["pizzichino", "tressette", "scopone", "scopa-pairs", "briscola-pairs"])
def test_a_hint_a_verdict_and_a_take_back_in_each_newer_game(server, name):
    visitor = Visitor(server.url).play_computer(game=name, level="beginner")
    seat = visitor.connect()
    before = play_until([seat], lambda now: len(now["legal"]) > 1)
    number = before["hand"]["moves"]
    assert coach(visitor, "hint", 1, number).json()["move"] in before["legal"]
    seat.step()
    assert coach(visitor, "verdict", 1, number).json()["played"] in before["legal"]
    seat.send("take_back", hand=1, number=number)
    assert seat.until(lambda now: now["hand"]["number"] == 2)["view"] == before["view"]
    seat.close()


def test_a_shared_review_shows_the_hand_to_anyone_and_nothing_of_the_table(server, room):
    visitors, seats = room(game="briscola", name="Ermengarda")
    play_hand(seats)
    code = visitors[0].code
    own = visitors[1].get(f"/t/{code}/review/1/")
    link = re.search(r'id="share" href="([^"]+)"', own.text)[1]
    stranger = Visitor(server.url)
    shared, spelled = stranger.get(link), urlsafe_base64_decode(link.split("/")[2]).decode()
    assert "Ermengarda" in own.text
    assert [word for word in (code, "Ermengarda", "seal") if word in link + spelled] == []
    assert [word for word in (code, "Ermengarda") if word in shared.text] == []
    assert stranger.get(f"{link}analysis").json() == visitors[1].get(f"/t/{code}/review/1/analysis").json()


def test_an_allowed_coach_helps_each_seat_with_its_own_moves_only(server, room):
    visitors, seats = room(game="briscola", coach="on")
    play_moves(seats, 1)
    (mover, seat), (other, _) = by_turn(visitors, seats)
    hint, verdict = coach(mover, "hint", 1, 1), coach(other, "verdict", 1, 0)
    assert hint.json()["move"] in seat.snapshot["legal"]
    assert verdict.json()["played"] == seat.snapshot["view"]["board"]["trick"][0]
    assert "no-store" in hint.headers["Cache-Control"]

    stranger = Visitor(server.url)
    stranger.code = mover.code
    refused = [
        (coach(other, "hint", 1, 1), 409),
        (coach(mover, "hint", 1, 0), 409),
        (coach(mover, "hint", 2, 1), 409),
        (coach(mover, "verdict", 1, 0), 400),  # it would show the other seat's cards
        (coach(mover, "verdict", 1, 1), 400),
        (coach(mover, "verdict", 1, -1), 400),
        (coach(mover, "hint", "one", 1), 400),
        (coach(stranger, "hint", 1, 1), 403),
    ]
    assert [answer.status for answer, _ in refused] == [status for _, status in refused]


def test_the_review_opens_to_both_seats_once_the_hand_is_over_and_to_nobody_else(server, room):
    visitors, seats = room(game="scopa", target=21)
    code = visitors[0].code
    play_moves(seats, 35)
    assert review_statuses(visitors[0], code, 1) == {404}
    points = play_hand(seats)["count"]["points"]
    chairs = [seat.snapshot["you"] for seat in seats]
    next_hand(seats)
    play_moves(seats, 1)
    for visitor, seat in zip(visitors, chairs, strict=True):
        review = visitor.get(f"/t/{code}/review/1/analysis").json()
        assert (review["points"], len(review["steps"])) == (points, 36)
        assert f'"you": {seat}' in visitor.get(f"/t/{code}/review/1/").text
        assert review_statuses(visitor, code, 2) == {404}
    assert review_statuses(Visitor(server.url), code, 1) == {403}


def test_a_take_back_goes_on_at_the_same_table_and_keeps_the_hand_secret(server):
    visitor = Visitor(server.url).play_computer(game="scopa", level="beginner", target=21, napola="on")
    seat = visitor.connect()
    before = play_until([seat], lambda now: now["hand"]["number"] == 2 and now["hand"]["moves"] > 1 and now["legal"])
    seat.step()
    seat.send("take_back", hand=2, number=before["hand"]["moves"])
    now = seat.until(lambda now: now["hand"]["number"] == 3)
    assert now["setup"] == before["setup"] | {"practice": True}
    assert (now["view"], now["match"]) == (before["view"], before["match"])
    assert review_statuses(visitor, visitor.code, 2) == review_statuses(visitor, visitor.code, 3) == {404}
    play_hand([seat])
    assert len(visitor.get(f"/t/{visitor.code}/record?match=1").text.splitlines()) == 2
    seat.close()


def test_an_uploaded_hand_can_be_tried_again_from_a_move_of_ones_own(server, record):
    visitor = Visitor(server.url)
    url = visitor.post("/review/", record=record, seat="dealer").headers["Location"]
    assert [visitor.post(f"{url}again", number=number).status for number in (4, 37, "")] == [400, 400, 400]
    seat = arrive(visitor, visitor.post(f"{url}again", number=5).headers["Location"])
    now = seat.snapshot
    assert (now["setup"]["practice"], now["setup"]["level"], now["you"], now["hand"]["moves"]) == (True, "club", 1, 5)
    assert json.loads(record)["moves"][5] in now["legal"]
    seat.close()


def test_a_file_of_several_hands_follows_one_player_through_them(server, record):
    visitor = Visitor(server.url)
    unfinished = json.loads(record) | {"moves": json.loads(record)["moves"][:3]}
    links = re.findall(
        r'href="(/review/[\w-]+/\d/[^"]*)"', visitor.post("/review/", record=record + json.dumps(unfinished)).text
    )
    assert [link.split("/")[3] for link in links] == ["0", "1"]
    assert visitor.get(f"{links[1]}analysis").json()["points"] is None
    for broken in (links[0][:-12] + "/0/", links[0][:-2] + "2/", "/review/x/0/", "/review/%C3%A8/0/"):
        assert visitor.get(broken).status == 404


@pytest.mark.parametrize(
    ("choice", "seats"), [("first", "032"), ("second", "103"), ("third", "210"), ("dealer", "321")]
)
def test_an_upload_in_pairs_follows_any_of_the_four(server, record, choice, seats):
    visitor = Visitor(server.url)
    page = visitor.post("/review/", record=json.dumps(sealed_hand("scopone")) * 3, seat=choice).text
    assert "".join(re.findall(r'href="/review/[\w-]+/(\d)/', page)) == seats
    assert visitor.post("/review/", record=record, seat=choice).status == (400 if choice == "third" else 302)


def standing_in(page):
    config = json.loads(re.search(r'<script id="config"[^>]*>(.*?)</script>', page.text)[1])
    return config["score"][config["you"]], config["score"][1 - config["you"]], config["setup"]["target"]


def test_a_review_has_the_match_score_after_play_again_and_from_a_downloaded_match(server):
    visitor = Visitor(server.url).play_computer(game="scopa", level="beginner", target=16)
    seat, scores = visitor.connect(), [(0, 0)]
    while (now := play_hand([seat]))["match"]["winner"] is None:
        scores.append(tuple(now["match"]["totals"][side] for side in (now["you"], 1 - now["you"])))
        next_hand([seat])
    next_hand([seat])
    seat.close()
    pages = [visitor.get(f"/t/{visitor.code}/review/{number}/") for number in range(1, len(scores) + 1)]
    assert [standing_in(page) for page in pages] == [(*score, 16) for score in scores]

    assert re.findall(r'href="/t/[\w-]+/review/(\d+)/"', pages[0].text) == [str(n + 1) for n in range(len(scores))]
    choice = ("first", "dealer")[int(re.search(r'"you": (\d)', pages[0].text)[1])]
    offers = visitor.post("/review/", record=visitor.get(f"/t/{visitor.code}/record?match=1").text, seat=choice).text
    links = re.findall(r'href="(/review/[\w-]+/\d/[^"]*)"', offers)
    target = 16 if any(max(score) >= 11 and len(set(score)) > 1 for score in scores) else 11
    assert [standing_in(visitor.get(link)) for link in links] == [(*score, target) for score in scores]
    assert visitor.get(f"{links[-1]}analysis").status == 200
    for standing in ("1-2/to/12/", "30-2/to/11/", "1-2-3/to/11/"):
        assert visitor.get(f"/review/{links[0].split('/')[2]}/0/{standing}").status == 404


@pytest.mark.parametrize(
    ("spoil", "message"),
    [
        (lambda hand: " ", "Choose a file or paste a record first."),
        (lambda hand: "<script>alert(1)</script>", "not valid JSON at line 1"),
        (lambda hand: json.dumps(hand | {"game": "poker"}), "unknown game"),
        (lambda hand: json.dumps(hand | {"moves": hand["moves"][1:]}), "a move that the rules forbid"),
        (lambda hand: json.dumps(hand | {"deck": hand["deck"][::-1]}), "broken seal"),
        (lambda hand: json.dumps(hand | {"moves": []}), "nothing to review"),
        (lambda hand: json.dumps(hand | {"moves": []}) * 101, "limit of 100 hands"),
    ],
)
def test_a_bad_upload_says_why_and_keeps_what_was_pasted(server, record, spoil, message):
    pasted = spoil(json.loads(record))
    answer = Visitor(server.url).post("/review/", record=pasted)
    assert answer.status == 400
    assert message in answer.text
    assert "<script>alert" not in answer.text
    assert f"{escape(pasted)}</textarea>" in answer.text


@pytest.mark.parametrize("page", ["/review/", "/sealed-deals/"])
@pytest.mark.parametrize(("size", "message"), [(200_001, "cannot be read"), (1_000_001, "limit of 1 MB")])
def test_a_huge_paste_is_not_sent_back(server, page, size, message):
    answer = Visitor(server.url).post(page, record='"' * size)
    assert (answer.status, message in answer.text, len(answer.text) < 50_000) == (400, True, True)


def test_an_address_has_only_so_much_of_the_coach(serve, record):
    server = serve(SPIZZICHINO_ADVICE_PER_HOUR="1", SPIZZICHINO_REVIEWS_PER_HOUR="1")
    visitors = full_room(server.url, game="briscola", coach="on")
    seats = [visitor.connect() for visitor in visitors]
    play_moves(seats, 36)
    (mover, _), _ = by_turn(visitors, seats)
    assert [coach(mover, "hint", 1, 36).status for _ in range(2)] == [200, 429]
    play_hand(seats)
    assert [mover.get(f"/t/{mover.code}/review/1/analysis").status for _ in range(2)] == [200, 429]
    first, second = (mover.post("/review/", record=record) for _ in range(2))
    assert (first.status, second.status, escape(record.strip()) in second.text) == (302, 429, False)
    assert second.headers["Retry-After"] == "3600"
    assert not [each for each in psutil.Process(server.process.pid).memory_maps() if "numpy" in each.path]
    for seat in seats:
        seat.close()
