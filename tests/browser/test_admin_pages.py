"""The admin in a browser, which also fails any test in which a page breaks the Content-Security-Policy."""

import re

import pytest
from playwright.sync_api import expect

from game.rules import GAMES
from tests.support.browser import DESKTOP
from tests.support.client import Visitor, on_turn, play_hand, play_moves
from tests.support.staff import PASSWORD, TABLES, add_user, number_of, signed_in
from tests.support.table_page import AXE

HOSTILE = "<img src=x onerror=x()>"
GUESTS = ["Bruno", "Carla", "Dino"]


@pytest.fixture
def page(server, new_page):
    page = new_page(viewport=DESKTOP)
    session = signed_in(server, superuser=True).cookies["sessionid"]
    page.context.add_cookies([{"name": "sessionid", "value": session, "url": server.url}])
    return page


def seated(server, **fields):
    host = Visitor(server.url).open_room(name=HOSTILE, **fields)
    names = GUESTS[: GAMES[fields.get("game", "spizzichino")].seats - 1]
    return host.code, [host.connect(), *(Visitor(server.url).sit(host.code, name=name).connect() for name in names)]


def violations(page):
    """What axe-core finds in the page's content, in the admin's light and dark themes."""
    page.evaluate(AXE.read_text())
    return page.evaluate("""async () => {
      const found = [];
      for (const theme of ["dark", "light"]) {
        document.documentElement.dataset.theme = theme;
        getComputedStyle(document.body).color;
        document.getAnimations().forEach(animation => animation.finish());
        const rules = {"label-title-only": {enabled: false}};  // Django labels its search box with a picture
        const { violations } = await axe.run("#content", {rules, resultTypes: ["violations"], preload: false});
        found.push(...violations.flatMap(({id, nodes}) => nodes.map(node => `${theme} ${id}: ${node.html}`)));
      }
      return found;
    }""")


def test_from_logging_in_to_closing_a_table(server, new_page):
    code, seats = seated(server)
    page = new_page()
    page.goto(f"{server.url}{TABLES}?q={code}")
    page.get_by_label("Username").fill(add_user(server, "change_listing"))
    page.get_by_label("Password").fill(PASSWORD)
    page.get_by_role("button", name="Log in").click()
    row = page.locator("#rows tbody tr")
    expect(row).to_contain_text("Cutting")
    assert violations(page) == []

    row.get_by_role("link").focus()
    play_moves(seats, 1)
    expect(row.locator(".field-last_move")).to_contain_text(" by ")
    expect(row).to_contain_text(HOSTILE)
    expect(row.get_by_role("link")).to_be_focused()

    page.keyboard.press("Enter")
    expect(page.locator(".moves")).to_contain_text("plays the")
    assert violations(page) == []
    page.get_by_role("link", name="Close table").click()
    page.get_by_role("button", name="Close the table").click()
    expect(page.locator("#state")).to_have_text("Closed by staff.")
    assert seats[1].until(lambda now: now["closed"])["closed"] == "admin"

    page.context.request.post(
        f"{server.url}/admin/logout/",
        form={"csrfmiddlewaretoken": page.locator("[name=csrfmiddlewaretoken]").input_value()},
    )
    expect(page.locator("#state")).to_contain_text("you are signed out")
    for seat in seats:
        seat.close()


@pytest.mark.parametrize("game", GAMES)
def test_the_board_and_the_log_follow_play(server, page, game):
    code, seats = seated(server, game=game)
    play_moves(seats)
    page.goto(f"{server.url}{TABLES}{number_of(server, code)}/change/")
    expect(page.locator("#state")).to_have_text("Live: a hand is being played.")

    mover = on_turn(seats)[0]
    card = mover.snapshot["legal"][0][:2]
    mover.step()
    expect(page.locator(f'.board[data-settled] [data-card="{card}"]')).to_be_visible()
    expect(page.locator(".moves")).to_contain_text([HOSTILE, *GUESTS][seats.index(mover)])
    shown = {card for cards in mover.snapshot["view"]["board"]["shown"] for card in cards}
    hidden = {card for seat in on_turn(seats) for card in seat.snapshot["view"]["hand"]} - shown
    markup = page.content()
    named = set(re.findall(r'["-]([A2-7JQK][SHDC])"', markup))
    assert card in named
    assert named.isdisjoint(hidden)

    end = play_hand(seats)
    totals = [str(end["match"]["totals"][seat.snapshot["you"] % 2]) for seat in seats[:2]]
    expect(page.get_by_role("row", name="This hand")).to_be_visible()
    expect(page.get_by_role("row", name="Total").get_by_role("cell")).to_have_text(totals)
    for seat in seats:
        seat.close()
    expect(page.get_by_role("row", name="Connected").get_by_role("cell")).to_have_text([re.compile("^No( & No)?$")] * 2)


def test_the_other_pages_keep_to_the_policy(server, page):
    user = server.sql("SELECT max(id) FROM auth_user")[0][0]
    for path in ("", "rooms/sponsor/add/", f"auth/user/{user}/change/", "auth/user/add/", "axes/accessattempt/"):
        response = page.goto(f"{server.url}/admin/{path}")
        assert response.status == 200
        assert "default-src 'none'" in response.headers["content-security-policy"]
