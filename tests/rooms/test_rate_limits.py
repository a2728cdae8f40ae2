import contextlib
import resource
import socket

import psutil
import pytest
from websockets.exceptions import ConnectionClosed

from rooms import rate_limits
from rooms.table import codes
from tests.support.client import Visitor, full_room, play_moves
from tests.support.server import Server, wait_for

MEMORY_TO_SPARE = 400_000_000


@pytest.fixture(scope="module")
def strict(tmp_path_factory):
    """A server with low limits and a cap on its memory. It takes each visitor's address from a header."""
    limited = {
        "SPIZZICHINO_TABLES_PER_HOUR": "3",
        "SPIZZICHINO_WRONG_CODES_PER_HOUR": "4",
        "SPIZZICHINO_MESSAGES_PER_SECOND": "",
        "SPIZZICHINO_PROXIES": "1",
    }
    with Server(tmp_path_factory.mktemp("strict"), **limited) as server:
        process = psutil.Process(server.process.pid)
        if hasattr(process, "rlimit"):
            process.rlimit(resource.RLIMIT_DATA, (process.memory_info().data + MEMORY_TO_SPARE,) * 2)
        yield server
    assert "Traceback" not in server.log, server.log


def visitor(server, number):
    return Visitor(server.url, X_Forwarded_For=f"192.0.2.{number}")


def test_tables_made_by_one_address(strict):
    statuses = [visitor(strict, 1).post(path).status for path in ["/rooms/", "/play/", "/rooms/"] + ["/play/"] * 10]
    assert statuses == [302] * 3 + [429] * 10
    assert "3 tables within an hour" in visitor(strict, 1).post("/rooms/").text
    assert visitor(strict, 2).post("/rooms/").status == 302


def test_past_the_limit_on_wrong_codes_a_right_link_still_works(strict):
    host, guesser = visitor(strict, 3).open_room(), visitor(strict, 3)
    answers = [guesser.get(f"/t/{codes.new()}/") for _ in range(10)]
    assert [answer.status for answer in answers] == [404] * 4 + [429] * 6
    assert 3000 < int(answers[-1].headers["Retry-After"]) <= 3600
    private_link = host.get(f"/t/{host.code}/device").json()["url"]
    assert visitor(strict, 3).get(private_link).status == 200
    assert guesser.sit(host.code).door() == "table"


def test_only_distinct_well_formed_codes_count_as_guesses(strict):
    guesser, dead_link = visitor(strict, 4), f"/t/{codes.new()}/"
    for path in ["/join/", "/join/?code=hello", "/t/ABCD/", dead_link] * 5:
        assert guesser.get(path).status == 404
    assert [guesser.get(f"/t/{codes.new()}/").status for _ in range(4)] == [404, 404, 404, 429]
    assert guesser.get(dead_link).status == 404


def test_an_ipv6_subscriber_counts_as_one_address():
    assert (
        rate_limits.network_of("2001:db8::1")
        == rate_limits.network_of("2001:db8::2:1")
        != rate_limits.network_of("2001:db8:1::1")
    )
    assert rate_limits.network_of("::ffff:192.0.2.1") == "192.0.2.1"


def test_sockets_for_one_seat(strict):
    host = visitor(strict, 5).open_room()
    tabs = [host.connect() for _ in range(8)]
    for _ in range(20):
        extra = host.socket()
        assert (extra.receive()["code"], extra.close_code()) == ("too_many_sockets", 4429)
    tabs.pop().close()
    wait_for(lambda: host.socket().receive()["type"] == "snapshot")


def test_messages_on_one_socket(strict):
    host = visitor(strict, 6).open_room()
    seat = host.connect()
    for _ in range(300):
        seat.send("ping", revision=99)
    assert {seat.receive()["type"] for _ in range(300)} == {"pong"}

    flooder = host.connect()
    with pytest.raises(ConnectionClosed):  # noqa: PT012
        for _ in range(1_000_000):
            flooder.send("ping", revision=99)
    assert flooder.close_code() in (4429, 1006)
    assert host.connect().sync() == []


def test_going_just_past_the_rate_gets_a_refusal_that_says_so(strict):
    seat = visitor(strict, 7).open_room().connect()
    with contextlib.suppress(ConnectionClosed):
        while seat.frames[-1]["type"] != "refused":
            for _ in range(100):
                seat.send("pace", pace="fast")
            seat.send("ping", revision=99)
            seat.receive()
    assert seat.close_code() in (4429, 1006)
    assert seat.frames[-1]["code"] == "too_fast"


def test_a_client_that_never_reads_is_dropped_and_the_other_seat_plays_on(server):
    host, guest = full_room(server.url, voice="on")
    narrow = socket.socket()
    narrow.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 4096)
    narrow.connect(("127.0.0.1", server.port))
    deaf = guest.connect(sock=narrow, max_queue=1, close_timeout=0)
    seat = host.connect()
    for _ in range(2000):
        seat.send("signal", call="", data={"padding": "x" * 16_000})
        seat.sync()
        if not all(player["present"] for player in seat.snapshot["players"]):
            break
    else:
        pytest.fail("32 MB went unread and the socket is still open")
    assert deaf.close_code() == 1006
    play_moves([seat, guest.connect()], 2)


@pytest.mark.parametrize("header", ["Content-Length: 11000001", "Content-Length: 99999999999"])
def test_an_oversized_request_is_refused_before_its_body_is_sent(strict, header):
    with socket.create_connection(("127.0.0.1", strict.port), timeout=60) as client:
        client.sendall(f"POST /rooms/ HTTP/1.1\r\nHost: localhost\r\n{header}\r\n\r\n".encode())
        assert client.recv(1000).startswith(b"HTTP/1.1 413")


def test_an_endless_chunked_request_is_cut_off(strict):
    with socket.create_connection(("127.0.0.1", strict.port), timeout=60) as client:
        client.sendall(b"POST /rooms/ HTTP/1.1\r\nHost: localhost\r\nTransfer-Encoding: chunked\r\n\r\n")
        with pytest.raises(ConnectionError):  # noqa: PT012
            for _ in range(1000):
                client.sendall(b"10000\r\n" + b"x" * 0x10000 + b"\r\n")
    assert visitor(strict, 8).post("/rooms/", padding="x" * 10_900_000).status == 302
