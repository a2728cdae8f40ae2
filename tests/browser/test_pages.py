import re

import pytest
from playwright.sync_api import expect

from tests.support.client import Visitor, full_room
from tests.support.pages import PAGES
from tests.support.server import wait_for
from tests.support.table_page import TablePage

NARROW = {"width": 320, "height": 568}
LIKE_OTHERS = re.compile(r"^/games/(?!briscola-pairs|spizzichino)|^/rules/\w+-pairs|^/learn/(?!$|briscola-pairs)")
AT_A_TABLE = re.compile(r"/t/[^/]+/$")


def audit(page):
    """axe in both contrast modes, and no sideways scrolling, at the usual text size or twice it."""
    # axe will not judge text on a gradient, so it is given the gradient's lightest colour.
    page.evaluate("document.body.style.background = 'var(--baize-light)'")
    assert TablePage(page).violations() == []
    for size in ("200%", "100%"):
        page.evaluate("size => { document.documentElement.style.fontSize = size }", size)
        too_wide = "boxes => boxes.filter(box => box.scrollWidth > box.clientWidth).map(box => box.tagName)"
        assert page.eval_on_selector_all("html, dialog[open]", too_wide) == [], size


def setup_of(server, page):
    """What the table that the page has arrived at says that it is."""
    expect(page).to_have_url(AT_A_TABLE)
    visitor = Visitor(server.url)
    visitor.cookies = {cookie["name"]: cookie["value"] for cookie in page.context.cookies(page.url)}
    seat = visitor.connect(code=page.url.split("/")[-2])
    seat.close()
    return seat.snapshot["setup"] | {"names": {player["name"] for player in seat.snapshot["players"] if player}}


def without_the_table(page):
    """The table has tests of its own, and would cost these ones seconds."""
    page.route("**/static/js/table/**", lambda route: route.fulfill(content_type="text/javascript"))
    return page


# The games' pages share their templates and much of their text, so a few stand for them all.
@pytest.mark.parametrize("path", [path for path in (*PAGES, "/nowhere") if not LIKE_OTHERS.search(path)])
def test_a_page_is_accessible_reflows_and_asks_no_other_host(server, new_page, path):
    page, requests, failures = new_page(viewport=NARROW, locale="it-IT"), [], []
    page.on("request", lambda request: requests.append(request.url))
    page.on("response", lambda response: response.status >= 400 and failures.append(response.url))
    page.goto(server.url + path)
    audit(page)
    assert [url for url in requests if not url.startswith(server.url)] == []
    assert failures == ([page.url] if path == "/nowhere" else [])


def test_one_tap_above_the_fold_deals_and_back_offers_the_hand_again(server, new_page):
    page = without_the_table(new_page(viewport=NARROW))
    page.goto(server.url)
    play = page.get_by_role("button", name="Play the computer").first
    expect(play).to_be_in_viewport(ratio=1)
    play.click()
    setup, table = setup_of(server, page), page.url
    assert (setup["game"], setup["level"], setup["options"]) == ("spizzichino", "beginner", {"buongiochi": True})
    page.go_back()
    page.get_by_role("link", name="Spizzichino against the computer").click()
    expect(page).to_have_url(table)


def test_the_level_and_options_are_dealt_and_remembered(server, new_page):
    page = without_the_table(new_page(viewport=NARROW))
    page.goto(server.url)
    page.get_by_role("link", name="Spizzichino For two").click()
    page.get_by_role("button", name="Level: Beginner · 21 points").click()
    audit(page)
    dialog = page.get_by_role("dialog")
    dialog.get_by_label("Club").check()
    dialog.get_by_label("41 points").check()
    dialog.get_by_label("Buongiochi").uncheck()
    dialog.get_by_role("button", name="Deal the cards").click()
    chosen = setup_of(server, page)
    assert (chosen["level"], chosen["target"], chosen["options"]) == ("club", 41, {"buongiochi": False})

    page.goto(server.url)
    expect(page.get_by_role("button", name="Spizzichino · Club · 41 points · No buongiochi")).to_be_visible()
    page.get_by_role("button", name="Play the computer").first.click()
    assert setup_of(server, page) == chosen


def test_a_room_is_made_and_joined_by_its_code(server, new_page):
    host, guest = (without_the_table(new_page(viewport=NARROW)) for _ in range(2))
    host.goto(server.url)
    host.get_by_role("button", name="Play with friends").click()
    audit(host)
    host.get_by_role("button", name="Scopa For two").click()
    audit(host)
    dialog = host.get_by_role("dialog")
    dialog.get_by_label("Your name").fill("Anna")
    for choice in ("16 points", "Re bello", "Voice chat"):
        dialog.get_by_label(choice).check()
    dialog.get_by_role("button", name="Make the table").click()
    expect(host).to_have_url(AT_A_TABLE)

    guest.goto(server.url)
    guest.get_by_label("Have a code?").fill(host.url.split("/")[-2].swapcase())
    guest.keyboard.press("Enter")
    expect(guest.get_by_role("heading", name="Anna invites you to play Scopa")).to_be_visible()
    audit(guest)
    guest.get_by_label("Your name").fill("Papà")
    guest.get_by_role("button", name="Take a seat").click()
    expect(guest.get_by_role("button", name="Take a seat")).to_be_hidden()
    setup = setup_of(server, guest)
    assert (setup["target"], setup["voice"], setup["coach"], setup["names"]) == (16, True, False, {"Anna", "Papà"})
    assert setup["options"] == {"napola": False, "re_bello": True, "fewest_cards": False}


def test_home_leads_back_to_a_match_with_a_friend_until_it_is_over(server, new_page):
    table = TablePage(new_page()).open_room(server.url, "briscola")
    page, link = table.page, table.page.url
    offer = page.get_by_role("link", name="Briscola with friends")
    page.wait_for_function("() => localStorage['spizzichino.rooms']")
    page.goto(server.url)
    offer.click()
    expect(page).to_have_url(link)
    guest = Visitor(server.url).sit(table.code).connect()
    guest.send("resign", hand=guest.hand)
    page.wait_for_function("() => localStorage['spizzichino.rooms'] === '[]'")
    guest.close()
    page.goto(server.url)
    expect(offer).to_be_hidden()


def test_the_doors_back_into_a_seat(server, new_page):
    host, guest = full_room(server.url)
    url, seat = f"{server.url}/t/{host.code}/", host.connect()
    first, second = (without_the_table(new_page(viewport=NARROW)) for _ in range(2))
    first.goto(guest.get(f"/t/{host.code}/device", Accept="application/json").json()["url"])
    audit(first)
    first.get_by_role("button", name="Continue on this device").click()
    expect(first).to_have_url(url)
    second.goto(url)
    expect(second.get_by_role("heading", name="This table is full")).to_be_visible()

    away = guest.connect()
    away.close()
    rows = "log_id = (SELECT log_id FROM rooms_listing WHERE code = ?) AND chair = 1 AND sockets = 0"
    wait_for(
        lambda: server.sql(
            f"UPDATE rooms_presence SET changed_at = changed_at - 300 WHERE {rows} RETURNING 1", host.code
        )
    )
    second.get_by_role("link", name="Look again").click()
    second.wait_for_load_state()
    audit(second)
    second.get_by_role("button", name="Ask to be let back in").click()
    waiting = second.get_by_role("heading", name="Waiting to be let back in")
    expect(waiting).to_be_visible()
    audit(second)
    seat.send("admit", knock=seat.until(lambda snapshot: snapshot["knock"])["knock"]["id"], allow=True)
    expect(waiting).to_be_hidden()

    first.reload()
    audit(first)
    with first.expect_navigation():
        first.get_by_role("button", name="Take my seat back").click()
    assert guest.door() == "table"
    seat.close()


def test_deck_contrast_and_language_carry_from_page_to_page(server, new_page):
    page = new_page()
    page.goto(f"{server.url}/rules/briscola/")
    page.get_by_role("radio", name="French").check()
    page.get_by_role("button", name="High contrast").click()
    page.get_by_role("link", name="Italiano").click()
    page.get_by_role("link", name="Scopa", exact=True).click()
    queen = page.get_by_role("img", name="donna di quadri")
    expect(queen.locator("use")).to_have_attribute("href", "/static/cards/french.svg#card-QD-value")
    expect(page.get_by_role("button", name="Contrasto elevato")).to_have_attribute("aria-pressed", "true")
    expect(page.locator("html")).to_have_css("background-color", "rgb(0, 0, 0)")


def test_the_checkers_verdict_takes_the_focus(server, new_page):
    page = new_page(viewport=NARROW)
    page.goto(f"{server.url}/sealed-deals/")
    page.get_by_label("Or paste the record").fill("not a record")
    page.get_by_role("button", name="Check the record").click()
    expect(page.get_by_role("region", name="Hand 1 cannot be read as a record.")).to_be_focused()
    audit(page)
