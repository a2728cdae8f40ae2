import pytest
from playwright.sync_api import expect

from tests.support.browser import DESKTOP
from tests.support.client import Visitor
from tests.support.table_page import SPIZZICHINO, TablePage, stacked_room


def reminders(table):
    """Each thing that a player could read in place of remembering, and whether the page offers it."""
    page = table.page
    page.wait_for_selector("[data-settled]")
    expect(page.locator("#side li").first).to_be_visible()
    for key in "skl":
        page.keyboard.press(key)
    spoken, board = " ".join(table.spoken()), page.locator(".board").aria_snapshot()
    log = " ".join(page.locator("#log li:not([hidden])").all_text_contents())
    assert "Last trick: the 4 of hearts and the 6 of hearts" in spoken
    assert "the 4 of hearts" in log
    return {
        "points": "Points" in board,
        "points by ear": "Points" in spoken,
        "size of a pile": "1 trick" in board,
        "declarations": "napoletana" in board,
        "declarations by ear": "napoletana" in spoken,
        "seen marks": "seen by" in board,
        "their cards": "2C" in table.cards("hand-top"),
        "their cards by ear": "2 of clubs" in spoken,
        "earlier tricks": page.locator("#side li").count() > 1,
        "earlier tricks in the log": "3 of clubs" in log,
        "coach": page.get_by_role("button", name="Hint").count() > 0,
    }


@pytest.mark.parametrize("bar", ["off", "on"])
def test_as_at_the_bar_the_table_remembers_only_the_last_trick(server, new_page, bar):
    host, _ = stacked_room(server, *SPIZZICHINO, bar=bar, coach="on")
    table = TablePage(new_page(viewport=DESKTOP)).hurried().sit_as(host)
    table.wait_for_turn()
    table.card("6H").click()
    expect(table.prompt).to_have_text("Your turn to lead.")
    assert [name for name, is_there in reminders(table).items() if is_there == (bar == "on")] == []


def test_the_end_of_a_hand_at_the_bar_shows_everything(server, new_page):
    host, _ = stacked_room(server, "scopa", "5D 2S 6C KH AD AS 5H KS 3C 7S", ["5Dx5H", "KHxKS"], bar="on")
    table = TablePage(new_page(viewport=DESKTOP)).sit_as(host)
    page = table.page
    expect(page.locator("#bar")).to_contain_text("As at the bar")
    expect(page.locator("#side li")).to_have_count(1)
    expect(page.locator("#log li[hidden]")).to_contain_text(["You take the 5 of cups"])
    assert "2 cards" not in page.locator(".pile.us").aria_snapshot()
    seat = host.connect()
    seat.send("resign", hand=seat.snapshot["hand"]["number"])
    expect(page.locator("#side li")).to_have_count(2)
    expect(page.locator("#log li[hidden]")).to_have_count(0)
    seat.close()
    assert '"bar": false' in host.get(f"/t/{host.code}/review/{seat.snapshot['hand']['number']}/").text


def test_the_invitation_says_as_at_the_bar(server, new_page):
    page = new_page()
    page.goto(f"{server.url}/games/scopa/")
    page.get_by_role("button", name="Play with friends").click()
    page.get_by_role("checkbox", name="As at the bar").check()
    page.get_by_role("button", name="Make the table").click()
    page.wait_for_url("**/t/*/")
    assert "As at the bar" in Visitor(server.url).get(page.url.removeprefix(server.url)).text
