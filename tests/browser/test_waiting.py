"""What a player is told while the computer or the coach keeps them waiting."""

from urllib.request import Request, urlopen

from playwright.sync_api import expect

from tests.support.client import Visitor, play_hand
from tests.support.server import PATIENT, stopped, wait_for
from tests.support.table_page import TablePage


def test_the_board_says_that_the_computer_is_getting_ready_until_it_plays(serve, new_page):
    table, server = TablePage(new_page()).hurried(), serve(**PATIENT, SPIZZICHINO_WARM_UP="on")
    _, compiler = wait_for(lambda: len(workers := server.workers()) == 2 and workers)
    with stopped(compiler):
        visitor = Visitor(server.url).play_computer(game="briscola-pairs", level="club")
        seat = visitor.connect()
        seat.step()
        seat.step()
        table.sit_as(visitor)
        expect(table.page.locator("#connection")).to_contain_text("The server has just started.")
    table.wait_for_turn()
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
