"""The home page, a hand of each game, its count and its review, in Firefox and in WebKit."""

import pytest
from selenium.webdriver import ActionChains, Keys

from tests.support import engines, layout
from tests.support.browser import UNHURRIED_PRESSES
from tests.support.server import wait_for
from tests.support.table_page import BRISCOLA, COUNT, HURRY, PLAYABLE, SPIZZICHINO, TEN_ON_THE_TABLE, stacked_room

SIZES = [(1280, 800), (568, 280), (500, 553), (500, 844)]
WATCH_FOR_ERRORS = """
  window.errors = [];
  addEventListener("error", (event) => errors.push(event.message));
  addEventListener("unhandledrejection", (event) => errors.push(String(event.reason)));
  addEventListener("securitypolicyviolation", (event) => errors.push(event.violatedDirective));
"""


@pytest.fixture(scope="module", params=["firefox", "webkit"])
def window(request, tmp_path_factory):
    with getattr(engines, request.param)(tmp_path_factory.mktemp(request.param)) as opened:
        yield opened


def assert_laid_out(window, *checks, sizes=SIZES):
    drawn = "() => [...document.querySelectorAll('card-picture')].every((card) => card.firstChild?.naturalWidth)"
    wait_for(lambda: window.evaluate(drawn), "the cards' pictures")
    found = []
    for size in sizes:
        window.resize(*size)
        found += [f"{size}: {fault}" for check in checks for fault in window.evaluate(check)]
    assert not found, "\n".join(found)


def play_by_keyboard(window):
    """Plays the first card that can be played, and its first capture. False once the hand is over."""
    focus = "([card, count]) => (document.querySelector(card)?.focus(), document.querySelector(count) === null)"
    window.find(f"{PLAYABLE}, {COUNT}")
    if not window.evaluate(focus, [PLAYABLE, COUNT]):
        return False
    ActionChains(window.driver).send_keys(Keys.ENTER).perform()
    if window.texts(".choices button"):
        ActionChains(window.driver).send_keys(Keys.ENTER).perform()
    return True


def test_the_home_page(server, window):
    window.driver.get(server.url)
    assert window.texts("h1") == ["Italy’s card games, one tap away"]
    assert_laid_out(window, layout.ANY_PAGE, sizes=[(768, 900), *SIZES])
    window.find("[data-opens=friends]").click()
    window.find("[data-opens=room-scopa]").click()
    assert window.find("dialog[open] .primary").is_displayed()
    assert_laid_out(window, layout.ANY_PAGE)


@pytest.mark.parametrize("deal", [SPIZZICHINO, BRISCOLA, TEN_ON_THE_TABLE], ids=lambda deal: deal[0])
def test_a_crowded_board(server, window, deal):
    host, _ = stacked_room(server, *deal)
    window.driver.get(f"{server.url}/robots.txt")
    for name, value in host.cookies.items():
        window.driver.add_cookie({"name": name, "value": value})
    window.driver.get(f"{server.url}/t/{host.code}/")
    window.find(PLAYABLE)
    assert_laid_out(window, layout.ANY_PAGE, layout.TABLE)


@pytest.mark.parametrize("game", ["spizzichino", "scopa", "briscola", "tressette"])
def test_a_hand_its_count_and_its_review(server, window, game):
    window.driver.get(server.url)
    window.driver.execute_script("localStorage['spizzichino.pace'] = '\"fast\"'")
    window.driver.execute_script("localStorage['spizzichino.sound'] = 'false'")
    window.evaluate("(form) => { form.elements.level.value = 'beginner' }", window.find(f"form#play-{game}"))
    window.find(f"#{game} button").send_keys(Keys.ENTER)  # a click can miss while the page scrolls to it
    wait_for(lambda: "/t/" in window.driver.current_url, "the table's page")
    window.find(PLAYABLE)
    window.driver.execute_script(WATCH_FOR_ERRORS + HURRY + UNHURRIED_PRESSES)
    window.find(PLAYABLE).click()
    while play_by_keyboard(window):
        pass
    assert window.find(".seal[data-verdict]").get_attribute("title") == "Seal checked: the deal was not changed."
    review = window.find(".outcome a[href*=review]").get_attribute("href")
    assert_laid_out(window, layout.ANY_PAGE, layout.TABLE)
    assert window.evaluate("() => errors") == []

    window.driver.get(review)
    window.find("#review:not([hidden]) .graph")
    window.find("#open-board .card")
    assert_laid_out(window, layout.ANY_PAGE, sizes=[SIZES[0], SIZES[-1]])
