from urllib.parse import quote

import pytest

from rooms.table import codes
from tests.support.client import Visitor, play_moves
from tests.support.server import wait_for


def test_opening_a_link_takes_no_seat_and_the_host_stays_the_host(server):
    host = Visitor(server.url).open_room(name="<b>Ada</b>")
    preview = Visitor(server.url)
    page = preview.get(f"/t/{host.code}/")
    assert (page.status, preview.door(host.code)) == (200, "invite")
    assert "<b>Ada" not in page.text
    assert preview.get(f"/t/{host.code}/sit").status == 405
    assert preview.socket(code=host.code).close_code() == 4403
    assert host.sit(host.code).connect().snapshot["phase"] == "waiting"


def test_a_seat_is_not_stranded_when_the_answer_to_sitting_is_lost(server):
    code, guest = Visitor(server.url).open_room().code, Visitor(server.url)
    guest.get(f"/t/{code}/")
    cookies = dict(guest.cookies)
    guest.sit(code)
    guest.cookies = cookies
    assert guest.door() == "table"


def test_a_rooms_pages_are_private_and_its_cookie_lasts(server):
    host = Visitor(server.url).open_room()
    headers = host.get(f"/t/{host.code}/").headers
    assert "noindex" in headers["X-Robots-Tag"]
    assert "no-store" in headers["Cache-Control"]
    assert headers["Referrer-Policy"] == "same-origin"
    assert "default-src 'none'" in headers["Content-Security-Policy"]
    assert "unsafe" not in headers["Content-Security-Policy"]
    [cookie] = [line for line in headers.get_all("Set-Cookie") if line.startswith("seat=")]
    assert {"HttpOnly", "Max-Age=31536000", f"Path=/t/{host.code}/"} <= set(cookie.split("; "))


@pytest.mark.parametrize(
    "typed",
    [
        "7k0m-1xyz-abcd",
        " 7KOM lXYZ ABCD. ",
        "7K0M1XYZABCD?utm_source=chat",
        "7K0M–1XYZ–ABCD",
        "Come and play: https://cards.example.org/t/7K0M-1XYZ-ABCD/?fbclid=12#top",
    ],
)
def test_a_code_is_found_however_it_is_typed(typed):
    assert codes.parse(typed) == "7K0M-1XYZ-ABCD"


def test_a_mangled_link_leads_to_its_room(server):
    host = Visitor(server.url).open_room()
    code = host.code
    for path in (f"/t/{code.lower()}/", f"/t/{code}.", f"/t/{code}/).", f"/T/{code}", f"/join/?code=+{code.lower()}."):
        assert host.get(path).headers["Location"] == f"/t/{code}/"
    assert host.get(f"/t/{code}/?utm_source=chat").status == 200
    for path in ("/join/?code=hello", "/join/", f"/t/{codes.new()}/", "/t/%00/", f"/t/{'-' * 15_000}/a"):
        assert host.get(path).status == 404


@pytest.mark.parametrize(
    ("typed", "kept"), [("光" * 24, "光" * 24), ("a\u202eb\x00c\n", "abc"), ("e\u0301" * 24, "é" * 24), ("", "")]
)
def test_names_in_any_script(server, typed, kept):
    assert Visitor(server.url).open_room(name=typed).connect().snapshot["players"][0]["name"] == kept


@pytest.mark.parametrize(
    ("fields", "cause"),
    [
        ({"name": "x" * 25}, "24 characters"),
        ({"name": "x" * 1_000_000}, "24 characters"),
        ({"target": 22}, "21, 31, 41, 51"),
        ({"game": "poker"}, "poker"),
        ({"voice": "maybe"}, "on, off"),
    ],
)
def test_a_bad_form_names_its_cause(server, fields, cause):
    answer = Visitor(server.url).post("/rooms/", **fields)
    assert answer.status == 400
    assert cause in answer.text


def test_a_form_from_another_site_is_refused(server):
    assert Visitor(server.url).request("POST", "/rooms/").status == 403


def test_the_private_link_moves_a_seat_to_another_device(server, room):
    (host, guest), _ = room()
    phone = Visitor(server.url)
    for path in ("device", "qr?device=1", "record"):
        assert phone.get(f"/t/{host.code}/{path}").status == 403
    assert phone.post(f"/t/{host.code}/device", token="0" * 32).status == 403

    link = host.get(f"/t/{host.code}/device").json()["url"]
    assert guest.get(link).status == guest.post(f"/t/{host.code}/device", token=link.split("=")[1]).status == 409
    assert (phone.get(link).status, phone.door(host.code)) == (200, "full")
    for pasted in (f"/join/?code={quote(link)}", f"/t/{host.code.lower()}/device?{link.split('?')[1]}"):
        assert link.endswith(phone.get(pasted).headers["Location"])
    phone.post(f"/t/{host.code}/device", token=link.split("=")[1])
    snapshot = phone.connect(code=host.code).snapshot
    assert snapshot["players"][snapshot["you"]]["chair"] == 0


@pytest.fixture
def lost_seat(server, room):
    """A room in mid-hand whose guest has just left, someone without a cookie, and a way to make two minutes pass."""
    (host, guest), seats = room()
    play_moves(seats, 2)
    seats[1].close()
    here = "log_id = (SELECT log_id FROM rooms_listing WHERE code = ?) AND chair = 1 AND sockets = 0"
    wait_for(lambda: server.sql(f"SELECT 1 FROM rooms_presence WHERE {here}", host.code))
    stranger = Visitor(server.url)
    stranger.code = host.code

    def knock(away_for):
        server.sql(f"UPDATE rooms_presence SET changed_at = changed_at - ? WHERE {here}", away_for, host.code)
        stranger.post(f"/t/{host.code}/knock")
        return stranger.door()

    return seats[0], guest, stranger, knock


def test_being_let_back_in_voids_the_hand_and_the_first_cookie_can_take_the_seat_back(lost_seat):
    host, guest, stranger, knock = lost_seat
    assert knock(away_for=0) == "full"
    assert knock(away_for=121) == "knocked"
    before = host.until(lambda now: now["knock"])
    assert stranger.socket().close_code() == 4403
    assert f">{before['knock']['word']}<" in stranger.get(f"/t/{stranger.code}/").text

    host.send("admit", knock=before["knock"]["id"], allow=True)
    after = host.until(lambda now: now["hand"]["number"] == 2)
    assert (after["phase"], after["hand"]["dealer"]) == ("cutting", before["hand"]["dealer"])
    assert after["hand"]["voided"]["hash"] == before["hand"]["hash"] != after["hand"]["hash"]
    assert after["match"]["totals"] == [0, 0]
    assert (stranger.door(), guest.door(), guest.socket().close_code()) == ("table", "reclaim", 4403)
    assert guest.get(f"/t/{guest.code}/", Accept="application/json").json()["summary"]  # so her home page keeps it

    intruder = stranger.connect()
    play_moves([host, intruder], 1)
    guest.post(f"/t/{guest.code}/reclaim")
    assert (intruder.close_code(), intruder.hand, stranger.door()) == (4403, 2, "full")
    back = guest.connect().snapshot
    assert (back["hand"]["number"], back["players"][back["you"]]["readmissions"]) == (2, 1)


def test_a_knock_fails_if_the_player_has_been_back_or_the_answer_is_no(server, lost_seat):
    host, guest, stranger, knock = lost_seat
    knock(away_for=121)
    knock_id = host.until(lambda now: now["knock"])["knock"]["id"]
    back = guest.connect()
    assert host.refusal("admit", knock=knock_id, allow=True) == "not_away"
    assert host.refusal("admit", knock=knock_id + 1, allow=False) == "stale"
    recently = "SELECT 1 FROM rooms_presence JOIN rooms_listing USING (log_id) WHERE code = ? AND chair = 1 AND sockets"
    wait_for(lambda: server.sql(recently, guest.code))
    back.close()
    host.until(lambda now: not all(player["present"] for player in now["players"]))
    assert host.refusal("admit", knock=knock_id, allow=True) == "not_away"
    guest.connect().send("admit", knock=knock_id, allow=False)
    assert host.until(lambda now: not now["knock"])["hand"]["number"] == 1
    assert stranger.door() == "full"
    assert "was refused" in stranger.get(f"/t/{stranger.code}/").text
