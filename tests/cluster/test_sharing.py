"""Two processes act as one site."""

from concurrent.futures import ThreadPoolExecutor

from django.db.migrations.loader import MigrationLoader

from rooms.live.hub import SOCKETS_A_SEAT
from rooms.table import codes
from tests.support.client import Visitor, level, on_turn, play_match, play_moves
from tests.support.server import wait_for


def present(snapshot):
    return {player["chair"] for player in snapshot["players"] if player["present"]}


def test_processes_that_start_together_apply_each_migration_once(cluster):
    applied = cluster.sql("SELECT app, name FROM django_migrations")
    assert sorted(applied) == sorted(MigrationLoader(None).graph.nodes)


def test_seats_on_different_processes_play_a_match(cluster):
    (host, guest), seats = cluster.room(target=21)
    end = play_match(seats)
    assert max(end["match"]["totals"]) >= 21
    assert seats[1].snapshot["match"] == end["match"]
    records = [visitor.get(f"/t/{host.code}/record?match=1").text for visitor in (host, guest)]
    assert records[0] == records[1]
    assert cluster.stored_moves(host.code) == 40 * len(records[0].splitlines())


def test_a_move_sent_to_both_processes_at_once_lands_once(cluster):
    visitors, seats = cluster.room()
    twins = {
        seat: cluster.connect(visitor, other)
        for seat, visitor, other in zip(seats, visitors, reversed(cluster.pair), strict=True)
    }
    play_moves(seats)
    for number in range(1, 7):
        mover, _ = on_turn(seats)
        assert cluster.race([mover, twins[mover]], "move", **mover.move_fields()) == ["repeated"]
        level([*seats, *twins.values()])
        assert mover.snapshot["hand"]["moves"] == number
    assert cluster.stored_moves(visitors[0].code) == 6


def test_of_two_who_reach_for_one_seat_on_different_processes_one_gets_it(cluster):
    code = Visitor(cluster.pair[0].url).open_room().code
    rivals = [Visitor(server.url) for server in cluster.pair]
    for rival in rivals:
        rival.get(f"/t/{code}/")
    with ThreadPoolExecutor() as threads:
        list(threads.map(lambda rival: rival.sit(code), rivals))
    assert sorted(rival.door() for rival in rivals) == ["full", "table"]


def test_presence_follows_a_player_from_one_process_to_another(cluster):
    (_, guest), (watching, leaving) = cluster.room()
    leaving.close()
    watching.until(lambda now: present(now) == {0})
    cluster.connect(guest, cluster.pair[0])
    watching.until(lambda now: present(now) == {0, 1})


def test_phrases_and_voice_signals_cross_in_order_and_only_to_their_own_table(cluster):
    _, (host, guest) = cluster.room(voice="on")
    _, bystanders = cluster.room(voice="on")
    for number in range(20):
        host.send("signal", call="call", data={"candidate": number})
    heard = [guest.expect("signal") for _ in range(20)]
    assert heard == [{"type": "signal", "chair": 0, "call": "call", "data": {"candidate": n}} for n in range(20)]
    guest.send("say", phrase="well_played")
    assert host.expect("said") == {"type": "said", "chair": 1, "phrase": "well_played"}
    for seat in bystanders:
        seat.sync()
    assert not [frame for seat in (host, *bystanders) for frame in seat.frames if frame["type"] == "signal"]
    assert not [frame for seat in bystanders for frame in seat.frames if frame["type"] == "said"]


def test_a_room_without_voice_relays_no_signal(cluster):
    _, (host, guest) = cluster.room()
    assert host.refusal("signal", call="call", data={}) == "no_voice"
    host.send("say", phrase="hello")  # it would have to pass the signal to get there first
    guest.expect("said")
    assert "signal" not in [frame["type"] for frame in guest.frames]


def test_tables_opened_are_counted_across_processes(cluster):
    limit = int(cluster.env["SPIZZICHINO_TABLES_PER_HOUR"])
    visitors = [Visitor(server.url, X_Forwarded_For="192.0.2.1") for server in cluster.pair]
    answers = [visitors[number % 2].post("/rooms/").status for number in range(limit + 2)]
    assert answers == [302] * limit + [429, 429]
    assert Visitor(cluster.pair[0].url, X_Forwarded_For="192.0.2.2").post("/rooms/").status == 302


def test_wrong_codes_are_counted_across_processes(cluster):
    visitors = [Visitor(server.url, X_Forwarded_For="192.0.2.3") for server in cluster.pair]
    answers = [visitors[number % 2].get(f"/t/{codes.new()}/").status for number in range(6)]
    assert answers == [404] * 4 + [429] * 2


def test_a_seats_sockets_are_counted_across_processes(cluster):
    (host, _), _ = cluster.room()
    for _ in range(SOCKETS_A_SEAT - 1):
        cluster.connect(host, cluster.pair[0])

    def refusal_elsewhere():
        extra = host.socket(cluster.pair[1].url)
        first = extra.receive()
        extra.close()
        return first.get("code")

    assert wait_for(refusal_elsewhere, "the other process to count them") == "too_many_sockets"
