"""Play goes on, or pauses and resumes, when a process, Redis or PostgreSQL goes away."""

import os
import signal
import time
from concurrent.futures import ThreadPoolExecutor

import pytest

from rooms.storage.presence import LEASE_SECONDS
from rooms.table.messages import HEARTBEAT_SECONDS
from tests.support.client import Visitor, on_turn, play_hand, play_moves
from tests.support.cluster import health
from tests.support.server import PATIENCE, wait_for


def wait_for_health(server, **report):
    wait_for(lambda: health(server) == report | {"computer": True}, f"/healthz to say {report}")


def wait_for_pause(seat, paused):
    """Without sending a heartbeat: the server has to volunteer it."""
    while (frame := seat.receive())["type"] != "pong" or frame["paused"] != paused:
        pass


def wait_for_relay(speaker, listener):
    """A signal has no other way across, and some may be lost while the relay recovers."""

    def heard():
        speaker.send("signal", call="call", data={})
        return "signal" in [frame["type"] for frame in listener.sync()]

    wait_for(heard, "the relay to carry a signal")


def test_after_a_kill_in_mid_trick_players_go_on_at_another_process(cluster):
    survivor, (doomed,) = cluster.pair[0], cluster.start()
    (host, guest), seats = cluster.room([survivor, doomed])
    play_moves(seats, 5)
    loner = Visitor(doomed.url).play_computer(level="beginner")
    alone = cluster.connect(loner, doomed)
    play_moves([alone], 4)
    alone.until(lambda now: now["legal"])
    acknowledged = alone.step()["hand"]["moves"]

    doomed.kill()
    assert seats[1].close_code() == 1006
    cluster.sql("UPDATE rooms_process SET seen_at = seen_at - %s", LEASE_SECONDS)  # instead of waiting that long
    seats[0].until(lambda now: not now["players"][1 - now["you"]]["present"])

    back = cluster.connect(guest, survivor)
    assert back.snapshot["view"] == seats[1].snapshot["view"]
    play_hand([seats[0], back])
    alone = cluster.connect(loner, survivor)
    assert alone.snapshot["hand"]["moves"] >= acknowledged
    play_hand([alone])
    assert cluster.stored_moves(host.code) == cluster.stored_moves(loner.code) == 40


def test_without_redis_moves_arrive_within_a_heartbeat_and_idle_sockets_stay_open(cluster, redis):
    _, idle = cluster.room(voice="on")
    idle_since = time.monotonic()
    _, seats = cluster.room()
    play_moves(seats)
    for outage in (redis.stopped, redis.frozen):
        cluster.wait_until_well()
        with outage():
            mover, other = on_turn(seats)
            revision = mover.step()["revision"]
            while other.snapshot["revision"] < revision:
                other.receive(timeout=HEARTBEAT_SECONDS)
            for server in cluster.pair:
                wait_for_health(server, status=200, can_play=True, database=True, relay=False)
            if outage == redis.stopped:
                _, newcomers = cluster.room(voice="on")
    # channels-redis's other layer closes a socket that has been idle for five seconds.
    time.sleep(max(0, idle_since + 6 - time.monotonic()))
    for first, second in (idle, newcomers):
        wait_for_relay(first, second)
        wait_for_relay(second, first)


@pytest.mark.parametrize("outage", ["stopped", "frozen"])
def test_without_postgresql_players_are_told_and_play_resumes_by_itself(cluster, postgres, outage):
    (host, _), seats = cluster.room()
    play_moves(seats, 3)
    mover, other = on_turn(seats)
    move = mover.move_fields()
    with getattr(postgres, outage)():
        mover.send("move", **move)
        assert host.post("/rooms/").status == 503
        wait_for_pause(other, True)
        assert mover.expect("refused")["code"] == "unavailable"
        for server in cluster.pair:
            wait_for_health(server, status=503, can_play=False, database=False, relay=True)
        assert host.get("/").status == 200
    for seat in seats:
        wait_for_pause(seat, False)
    mover.send("move", **move)
    assert "unavailable" not in [frame.get("code") for frame in mover.sync()]
    play_hand(seats)
    assert cluster.stored_moves(host.code) == 40


def test_a_dropped_database_connection_costs_no_request(cluster):
    """As after a restart of PostgreSQL that was too quick for anyone to notice."""
    visitor = Visitor(cluster.pair[0].url)
    visitor.open_room()
    others = "FROM pg_stat_activity WHERE datname = current_database() AND pid != pg_backend_pid()"
    cluster.sql(f"SELECT pg_terminate_backend(pid) {others}")
    assert [visitor.post("/rooms/").status for _ in range(4)] == [302] * 4


def test_a_process_can_start_without_redis_and_stops_gracefully(cluster, redis):
    with redis.stopped():
        (late,) = cluster.start()
    cluster.wait_until_well()
    (_, guest), (staying, leaving) = cluster.room([cluster.pair[0], late], voice="on")
    wait_for_relay(staying, leaving)
    play_moves([staying, leaving], 3)

    with ThreadPoolExecutor() as thread, cluster.writes_held() as wait_for_writes:
        under_way = thread.submit(guest.post, "/play/")
        wait_for_writes(1)
        late.process.terminate()
        assert leaving.close_code() == 4503
    assert under_way.result().status == 302
    assert late.process.wait(PATIENCE) == 0
    sockets = "SELECT chair FROM rooms_presence JOIN rooms_listing USING (log_id) WHERE code = %s AND sockets > 0"
    assert cluster.sql(sockets, guest.code) == [(0,)]
    back = cluster.connect(guest, cluster.pair[1])
    assert back.snapshot["view"] == leaving.snapshot["view"]
    play_moves([staying, back], 6)


def test_a_process_that_hangs_inside_a_transaction_does_not_hold_up_the_table(cluster):
    _, seats = cluster.room()
    play_moves(seats)
    mover, quitter = on_turn(seats)
    hung = cluster.pair[seats.index(quitter)].process

    def moved():
        mover.send("move", **move)
        mover.sync()
        return mover.snapshot["hand"]["moves"]

    move = mover.move_fields()
    try:
        with cluster.writes_held() as wait_for_writes:
            quitter.send("resign", hand=quitter.hand)
            wait_for_writes(1)
            hung.send_signal(signal.SIGSTOP)
            os.waitpid(hung.pid, os.WUNTRACED)  # until every thread has stopped, one could still commit
        wait_for(moved, "the move to take the place that the hung process held", patience=30)
    finally:
        hung.send_signal(signal.SIGCONT)
    quitter.until(lambda now: now["phase"] == "over" or now["hand"]["moves"])
