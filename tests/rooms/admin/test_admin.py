"""The admin over HTTP and its socket. tests/browser/test_admin_pages.py has what needs a browser."""

import html
import json
import re
from urllib.parse import urlencode

import pytest
from websockets.exceptions import InvalidStatus

from game.rules import GAMES
from tests.support.client import Visitor, full_room, level, on_turn, play_hand, play_moves
from tests.support.games import FOR_TWO
from tests.support.server import Server, wait_for
from tests.support.staff import TABLES, Staff, add_user, number_of, signed_in


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    """Behind a proxy, so that a test can come from any address."""
    with Server(tmp_path_factory.mktemp("admin"), SPIZZICHINO_PROXIES="1") as running:
        yield running
    assert "Traceback" not in running.log, running.log


@pytest.fixture(scope="module")
def boss(site):
    return signed_in(site, superuser=True)


@pytest.fixture
def room(site):
    """Opens a room with Anna and Bruno connected. Afterwards no table is left, so that each test's list is its own."""
    sockets = []

    def open_room(**fields):
        host = Visitor(site.url).open_room(name="Anna", **fields)
        seats = [host.connect(), Visitor(site.url).sit(host.code, name="Bruno").connect()]
        sockets.extend(seats)
        return host.code, number_of(site, host.code), seats

    yield open_room
    for seat in sockets:
        seat.close()
    wait_for(lambda: not site.sql("SELECT 1 FROM rooms_presence WHERE sockets > 0"))
    site.sql("DELETE FROM rooms_listing")


def text_of(markup):
    return " ".join(html.unescape(re.sub(r"<[^>]*>", " ", markup)).split())


def rows(staff, **query):
    """Each listed table's cells, by its number."""
    page = staff.get(f"{TABLES}?{urlencode(query)}")
    assert page.status == 200
    found = [dict(re.findall(r'class="field-(\w+)">(.*?)</t[dh]>', row)) for row in page.text.split("<tr>")]
    cells = [{name: text_of(cell) for name, cell in row.items()} for row in found if row]
    return {int(row["number"].split()[1]): row for row in cells}


def totals(staff):
    return dict(re.findall(r"<dt>(.*?)</dt><dd>(.*?)</dd>", staff.get(TABLES).text))


@pytest.mark.parametrize("game", FOR_TWO)
def test_the_list_follows_a_table(boss, room, game):
    _, number, seats = room(game=game, voice="on")
    play_moves(seats)
    first, second = on_turn(seats)
    names = {seats[0]: "Anna", seats[1]: "Bruno"}
    assert rows(boss)[number]["turn"] == names[first]

    card = first.snapshot["legal"][0][:2]
    first.step()
    wait_for(lambda: rows(boss)[number]["seats"] == "Anna connected Bruno connected")
    row = rows(boss)[number]
    assert (row["game_title"], row["turn"], row["has_voice"]) == (f"{GAMES[game].title} room", names[second], "On")
    assert re.match(
        rf"{card[0]}{dict(zip('SHDC', '♠♥♦♣', strict=True))[card[1]]}.* by {names[first]}", row["last_move"]
    )

    end = play_hand(seats)
    score = [end["match"]["totals"][seat.snapshot["you"]] for seat in seats]
    assert rows(boss)[number]["score"] == f"{score[0]}–{score[1]} {GAMES[game].goal(end['setup']['target'])}"
    seats[1].close()
    wait_for(lambda: rows(boss)[number]["seats"] == "Anna connected Bruno away")


def test_filters_search_and_totals(site, boss, room):
    code, talking, _ = room(game="scopa", voice="on")
    waiting = number_of(site, Visitor(site.url).open_room(game="briscola", name="<b>Zoë</b>").code)
    computer = number_of(site, Visitor(site.url).play_computer(level="beginner").code)
    old = number_of(site, Visitor(site.url).open_room(name="Old Zoë").code)
    site.sql("UPDATE rooms_listing SET active_at = active_at - 7200 WHERE id IN (?, ?)", old, talking)
    wait_for(lambda: totals(boss)["Players connected"] == "2")

    assert list(rows(boss)) == [computer, waiting, talking]
    assert rows(boss)[waiting]["seats"] == "<b>Zoë</b> away Free seat"
    assert rows(boss)[waiting]["score"] == "0–0 best of three"
    assert rows(boss)[computer]["seats"] == "Host away Computer (beginner)"
    for query, expected in [
        ({"activity": "all"}, [old, computer, waiting, talking]),
        ({"activity": "connected"}, [talking]),
        ({"game": "briscola"}, [waiting]),
        ({"kind": "computer"}, [computer]),
        ({"kind": "voice"}, [talking]),
        ({"status__exact": "waiting"}, [waiting]),
        *(({"q": name}, [old, waiting]) for name in ("zoë", "zoe", "ZOË", "Zoe\u0308")),
        ({"q": f"Table {old}"}, [old]),
        ({"q": f"{site.url}/t/{code.lower()}/?utm=1"}, [talking]),
        ({"q": code[:-1]}, []),
        ({"q": "9" * 40}, []),
    ]:
        assert list(rows(boss, **query)) == expected, query
    assert totals(boss) == {
        "Live tables": "3",
        "Players connected": "2",
        "Rooms": "2",
        "With voice": "1",
        **{game.title: "0" for game in GAMES.values()},
        "Spizzichino": "1",
        "Scopa": "1",
        "Briscola": "1",
        "Stored tables": "4",
    }


def test_an_expired_room_is_listed_and_has_nothing_to_watch(site, boss, room):
    number = number_of(site, Visitor(site.url).open_room().code)
    site.sql("UPDATE rooms_listing SET log_id = NULL, status = 'expired' WHERE id = ?", number)
    assert rows(boss, activity="all")[number]["game_title"] == "Spizzichino expired"
    assert "This room expired" in boss.get(f"{TABLES}{number}/change/").text
    assert boss.watch(number).close_code() == 4403


@pytest.mark.parametrize("game", FOR_TWO)
def test_nothing_hidden_reaches_staff_until_the_hand_is_over(site, boss, room, game):
    code, number, seats = room(game=game)
    watcher = boss.watch(number)
    watcher.expect("snapshot")
    play_moves(seats, 3)
    level([*seats, watcher])
    board = watcher.snapshot["view"]["board"]
    public = set(re.findall(r"[A2-7JQK][SHDC]", json.dumps([board["log"], board["face_up"]])))
    hidden = {card for seat in seats for card in seat.snapshot["view"]["hand"]} - public
    assert hidden

    paths = [
        "/admin/",
        "/admin/rooms/",
        TABLES,
        *(f"{TABLES}{number}/{end}/" for end in ("change", "history", "close")),
    ]
    pages = [boss.get(path) for path in paths]
    assert {page.status for page in pages} == {200}
    assert boss.get(f"{TABLES}{number}/delete/").status == 403
    seen = json.dumps(watcher.frames) + "".join(page.text for page in pages)
    assert set(re.findall(r'"([A2-7JQK][SHDC])["x]', seen)) <= public
    assert not [card for card in hidden if card.translate(str.maketrans("SHDC", "♠♥♦♣")) in seen]
    assert code not in seen
    assert "/t/" not in seen
    # The seal's hash is public. Secrets, cuts and the digests of keys are the only other strings of this shape.
    assert set(re.findall(r"\b[0-9a-f]{32,}\b", seen)) == {watcher.snapshot["hand"]["hash"]}

    secret = play_hand(seats)["hand"]["seal"]["secret"]
    assert watcher.until(lambda now: now["count"])["hand"]["seal"]["secret"] == secret
    assert sum(secret in json.dumps(frame) for frame in watcher.frames) == 1
    assert secret not in site.log
    watcher.close()


@pytest.mark.parametrize(
    "query", ["code__startswith=A", "visit__gt=8", "log__entries__body__contains=secret", "_to_field=code&_popup=1"]
)
def test_the_address_cannot_ask_about_hidden_fields(boss, query):
    assert boss.get(f"{TABLES}?{query}").status == 400


def test_the_log_and_adding_a_table_have_no_page(boss):
    assert [boss.get(f"/admin/game/{model}/").status for model in ("log", "entry")] == [404, 404]
    assert boss.get(f"{TABLES}add/").status == 403
    assert boss.get(f"{TABLES}nonsense/change/").status == 404


def test_a_watcher_has_no_part_in_the_table(boss, room):
    _, number, seats = room(voice="on")
    play_moves(seats)
    watcher = boss.watch(number)
    watcher.expect("snapshot")
    assert watcher.refusal("move", **on_turn(seats)[0].move_fields()) == "not_seated"
    assert watcher.refusal("voice") == "not_seated"
    seats[0].send("signal", call="1", data={"address": "private"})
    seats[1].expect("signal")
    assert not [frame for frame in watcher.sync() if frame["type"] != "snapshot"]
    watcher.close()


def test_who_may_see_and_who_may_close(site, boss, room):
    _, number, seats = room()
    page, close = f"{TABLES}{number}/change/", f"{TABLES}{number}/close/"
    stranger, clerk, viewer = Staff(site.url), signed_in(site, "view_sponsor"), signed_in(site, "view_listing")

    assert {stranger.get(path).status for path in (TABLES, page, close)} == {stranger.post(close).status} == {302}
    assert {clerk.get(path).status for path in (TABLES, page, close)} == {clerk.post(close).status} == {403}
    stranger.cookies["sessionid"] = "x" * 32
    for refused in (Staff(site.url), stranger, clerk):
        socket = refused.watch(number)
        assert (socket.close_code(), socket.frames) == (4403, [])
    with pytest.raises(InvalidStatus):
        boss.watch(number, origin="http://elsewhere.test")

    assert close not in viewer.get(page).text
    assert viewer.post(close).status == 403
    assert close in boss.get(page).text
    assert boss.get(close).status == 200
    assert boss.request("POST", close).status == 403  # no CSRF token
    seats[0].sync()
    assert seats[0].snapshot["phase"] != "closed"


def test_closing_tells_the_players_and_is_on_record(site, room):
    _, number, seats = room()
    closer = signed_in(site, "change_listing")
    assert closer.post(f"{TABLES}{number}/close/").status == 302
    assert [seat.until(lambda now: now["phase"] == "closed")["closed"] for seat in seats] == ["admin", "admin"]
    assert "Its players have been told" in closer.get(f"{TABLES}{number}/change/").text
    assert number not in rows(closer)

    closer.post(f"{TABLES}{number}/close/")
    history = closer.get(f"{TABLES}{number}/history/").text
    assert "already closed" in history
    assert history.count("Closed the table.") == 1


def test_a_silent_socket_ends_with_its_permission_or_session(site, room):
    _, number, _ = room()
    keeps, demoted, disabled, leaves = staff = [signed_in(site, "view_listing") for _ in range(4)]
    kept, *ended = sockets = [each.watch(number) for each in staff]
    for socket in sockets:
        socket.expect("snapshot")

    user = "(SELECT id FROM auth_user WHERE username = ?)"
    site.sql(f"DELETE FROM auth_user_user_permissions WHERE user_id = {user}", demoted.name)
    site.sql("UPDATE auth_user SET is_active = 0 WHERE username = ?", disabled.name)
    leaves.post("/admin/logout/")
    assert [socket.close_code() for socket in ended] == [4403] * 3
    kept.sync()

    site.sql("UPDATE auth_user SET password = 'changed' WHERE username = ?", keeps.name)
    assert kept.close_code() == 4403


def test_logins_are_throttled_by_network(site):
    name = add_user(site)
    tries = [Staff(site.url, X_Forwarded_For=f"2001:db8::{n + 1}").log_in(name, "wrong").status for n in range(5)]
    assert tries == [200, 200, 200, 200, 429]
    locked = Staff(site.url, X_Forwarded_For="2001:db8::99").log_in(name)
    assert locked.status == 429
    assert "refused for 15 minutes" in locked.text
    assert Staff(site.url, X_Forwarded_For="2001:db8:1::1").log_in(name).status == 302

    site.sql("UPDATE axes_accessattempt SET attempt_time = datetime(attempt_time, '-16 minutes')")
    assert Staff(site.url, X_Forwarded_For="2001:db8::99").log_in(name).status == 302


def test_there_is_one_sponsor_line_at_most(site, boss):
    add = "/admin/rooms/sponsor/add/"
    host, _ = full_room(site.url)
    assert host.get("/sponsor").json() == {}
    assert "Enter a valid URL" in boss.post(add, text="Bar Sport", url="javascript:alert(1)").text
    assert boss.post(add, text="<i>Bar Sport</i>", url="https://bar.example/").status == 302
    assert boss.post(add, text="Another", url="https://other.example/").status == 403
    assert host.get("/sponsor").json() == {"text": "<i>Bar Sport</i>", "url": "https://bar.example/"}

    boss.post("/admin/rooms/sponsor/1/delete/", post="yes")
    assert host.get("/sponsor").json() == {}
