"""What a player is told while the computer or the coach keeps them waiting."""

import json
from urllib.request import Request, urlopen

from playwright.sync_api import expect

from tests.support.client import Visitor, play_hand
from tests.support.server import PATIENT, stopped
from tests.support.table_page import TablePage


def test_the_board_says_why_the_computer_is_late_until_it_plays(server, new_page):
    table, sockets = TablePage(new_page()).hurried(), []

    def without_pongs(socket):
        sockets.append(socket)
        socket.connect_to_server().on_message(lambda text: socket.send(text.replace('"pong"', '"unknown"')))

    table.page.route_web_socket("**/socket", without_pongs)
    table.sit_as(Visitor(server.url).play_computer(level="beginner")).wait_for_turn()
    for preparing, words in ((False, "The computer is slow"), (True, "The server has just started")):
        sockets[-1].send(json.dumps({"type": "pong", "paused": False, "stalled": True, "preparing": preparing}))
        expect(table.page.locator("#connection")).to_contain_text(words)
    table.play()
    expect(table.page.locator("#connection")).to_be_hidden()


def test_a_review_shows_its_place_in_line_and_then_itself(serve, new_page):
    server, page = serve(**PATIENT), new_page()
    player = Visitor(server.url).play_computer(game="briscola", level="beginner")
    play_hand([player.connect()])
    review = server.url + player.get(f"/t/{player.code}/review/1/link").json()["review"]
    assert player.get(f"{review}lost").status == 200
    with stopped(server.workers()[-1]):
        earlier = urlopen(Request(f"{review}analysis", headers={"Accept": "application/x-ndjson"}))
        page.goto(review)
        expect(page.locator("#wait")).to_contain_text("1 other hand is ahead of yours.")
        expect(page.get_by_role("progressbar")).to_have_attribute("value", "0")
    expect(page.locator("#summary")).to_be_visible()
    expect(page.get_by_role("progressbar")).to_have_count(0)
    earlier.close()
