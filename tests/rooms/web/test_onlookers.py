import json
import re

import pytest

from game.rules import GAMES
from game.rules.record import read_records
from rooms.live.hub import ONLOOKERS_A_TABLE
from tests.support.client import Visitor, level, onlooker, play_hand, play_moves


def test_an_onlooker_needs_no_cookie_and_gets_nothing_that_leads_to_a_seat(server, room):
    (host, guest), seats = room(game="briscola")
    path = seats[0].snapshot["watch"]
    page, watcher = Visitor(server.url).get(path), onlooker(server.url, path)
    play_hand(seats)
    watcher.until(lambda now: now["count"])
    sent = page.text + json.dumps(watcher.frames)
    assert (page.status, page.headers.get("Set-Cookie")) == (200, None)
    assert not [secret for secret in (host.code, host.cookies["seat"], guest.cookies["seat"]) if secret in sent]
    assert {(frame["you"], frame["watch"]) for frame in watcher.frames} == {(None, None)}
    assert watcher.refusal("resign", hand=1) == "not_seated"
    watcher.close()


def test_an_onlooker_sees_only_cards_already_played_even_when_partners_see_each_others(server):
    visitors = [Visitor(server.url).open_room(game="briscola-pairs")]
    visitors += [Visitor(server.url).sit(visitors[0].code) for _ in range(3)]
    seats = [visitor.connect() for visitor in visitors]
    watcher = onlooker(server.url, seats[0].snapshot["watch"])
    assert play_moves(seats, 29)["view"]["partner"]
    level([*seats, watcher])
    play_hand(seats)
    [(record, _)] = read_records(visitors[0].get(f"/t/{visitors[0].code}/record?hand=1").text.encode())
    for frame in watcher.frames:
        public = {*record.moves[: frame["hand"]["moves"]], record.deck[12]}
        assert set(re.findall(r'"([A2-7JQK][SCHD])"', json.dumps(frame))) <= public
    for seat in (*seats, watcher):
        seat.close()


def test_players_see_how_many_watch_and_can_withdraw_the_link(server, room):
    _, seats = room()
    path = seats[0].snapshot["watch"]
    watchers = [onlooker(server.url, path) for _ in range(2)]
    seats[1].until(lambda now: now["onlookers"] == 2)
    for _ in range(2):
        seats[1].send("unwatch", watch=path)
    fresh = seats[0].until(lambda now: now["watch"] != path)["watch"]
    assert [watcher.close_code() for watcher in watchers] == [4403, 4403]
    assert [Visitor(server.url).get(each).status for each in (path, fresh)] == [404, 200]


@pytest.mark.parametrize("game", [name for name, game in GAMES.items() if game.has_coach and game.seats == 2][:1])
def test_a_hand_can_be_reviewed_only_once_it_is_over(server, room, game):
    _, seats = room(game=game)
    review, stranger = f"{seats[0].snapshot['watch']}review/1/0/", Visitor(server.url)
    play_moves(seats, 30)
    assert stranger.get(review).status == 404
    play_hand(seats)
    assert stranger.get(stranger.get(review).headers["Location"]).status == 200


def test_a_full_gallery_follows_the_play_and_refuses_one_more(server, room):
    _, seats = room(game="scopa")
    path = seats[0].snapshot["watch"]
    crowd = [onlooker(server.url, path) for _ in range(ONLOOKERS_A_TABLE)]
    late = onlooker(server.url, path, wait=False)
    assert (late.expect("refused")["code"], late.close_code()) == ("too_many_onlookers", 4429)
    play_moves(seats, 6)
    for watcher in crowd:
        watcher.until(lambda now: now["hand"]["moves"] == 6)
        watcher.close()
