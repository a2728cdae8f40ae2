"""Reviews wait their turn, and nothing else waits for them."""

import asyncio
import contextlib
import gzip
import json
from concurrent.futures import ThreadPoolExecutor, as_completed
from urllib.error import HTTPError
from urllib.request import Request, urlopen

import pytest
from django.test import RequestFactory

from rooms.coach.worker import REVIEWS, Allowance, Place
from rooms.rate_limits import Limit
from rooms.web.errors import ProblemError
from tests.support.client import Visitor, play_hand, play_moves, play_until
from tests.support.server import PATIENCE, PATIENT, Server, stopped, wait_for

LINES = {"Accept": "application/x-ndjson, application/json;q=0.9"}


class Coach:
    """A server whose coach has reviewed one hand."""

    def __init__(self, server):
        self.server, player = server, Visitor(server.url).play_computer(game="briscola", level="beginner")
        play_hand([player.connect()])
        self.path = player.get(f"/t/{player.code}/review/1/link").json()["review"]
        self.review = player.get(f"{self.path}analysis").json()

    def follow(self, **headers):
        return urlopen(Request(f"{self.server.url}{self.path}analysis", headers=LINES | headers), timeout=PATIENCE)

    def stopped(self):
        return stopped(self.server.workers()[-1])


@pytest.fixture(scope="module")
def coach(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("coach"), **PATIENT, SPIZZICHINO_WORKERS="1") as server:
        yield Coach(server)
    assert "Traceback" not in server.log


def test_a_review_in_line_reports_its_place_and_ends_with_the_same_review(coach):
    with coach.stopped():
        first, second, packed = coach.follow(), coach.follow(), coach.follow(**{"Accept-Encoding": "gzip"})
        assert json.loads(first.readline()) == {"ahead": 0, "done": 0, "moves": 40}
        assert json.loads(second.readline()) == {"ahead": 1, "done": 0, "moves": 40}
    for answer in (first, second, gzip.GzipFile(fileobj=packed)):
        *progress, review = map(json.loads, answer)
        assert progress == sorted(progress, key=lambda each: (-each["ahead"], each["done"]))
        assert review == coach.review


def test_a_hint_and_the_computers_moves_go_before_reviews_that_came_earlier(coach):
    player = Visitor(coach.server.url).play_computer(game="briscola", level="beginner")
    seat = player.connect()
    with ThreadPoolExecutor(5) as threads:
        with coach.stopped():
            reviews = [threads.submit(coach.follow().read) for _ in range(4)]
            play_moves([seat], 4)
            play_until([seat], lambda now: now["legal"])
            hint = threads.submit(
                player.get, f"/t/{player.code}/coach/hint?hand=1&number={seat.snapshot['hand']['moves']}"
            )
        assert next(as_completed([hint, reviews[-1]])) is hint
    assert hint.result().json()["move"] in seat.snapshot["legal"]


def test_a_full_line_refuses_one_more_until_somebody_hangs_up(coach):
    def is_first():
        with contextlib.suppress(HTTPError), coach.follow() as answer:
            return json.loads(answer.readline())["ahead"] == 0

    with coach.stopped():
        with ThreadPoolExecutor(25) as threads:
            waiting = list(threads.map(lambda _: coach.follow(), range(REVIEWS.queue)))
        refusal = Visitor(coach.server.url).get(f"{coach.path}analysis", **LINES)
        assert (refusal.status, refusal.json()["title"]) == (503, "The coach is busy")
        for answer in waiting:
            answer.close()
        wait_for(is_first)
    assert "Service Unavailable" not in coach.server.log


def test_a_review_whose_worker_dies_says_so_and_the_next_is_made(coach):
    coach.follow().read()  # after any job that an earlier test left running
    worker = coach.server.workers()[-1]
    worker.suspend()
    answer = coach.follow()
    worker.kill()
    assert json.loads(answer.readlines()[-1])["title"] == "The coach is busy"
    assert json.loads(coach.follow().readlines()[-1]) == coach.review


def test_what_a_hand_lost_is_the_reviews_own_sum(coach):
    assert Visitor(coach.server.url).get(f"{coach.path}lost").json() == {"lost": -coach.review["ledger"]["own_play"]}


def test_a_refusal_takes_neither_an_hourly_turn_nor_a_place():
    async def status(queue):
        try:
            async with Place(request, Allowance(limit, rank=9, queue=queue)):
                return 200
        except ProblemError as problem:
            return problem.status

    async def ask():
        return [await status(queue) for queue in (0, 1, 1, 1)]

    request, limit = RequestFactory().get("/"), Limit("once", 1)
    with ThreadPoolExecutor(1) as thread:
        assert thread.submit(asyncio.run, ask()).result() == [503, 200, 429, 429]
