"""Choosing a deck, what its corners show, and what it costs to download."""

import pytest
from playwright.sync_api import expect

from tests.support.table_page import TablePage, stacked_room

# Whichever way the game deals, the host holds the first card.
KNIGHT_FIRST = "QH 6D 2S 3S 4C 5D"


def downloads(page):
    """A list that fills with the names of the card files that the page asks for."""
    names = []
    page.on("request", lambda request: "/static/cards/" in request.url and names.append(request.url.split("/")[-1]))
    return names


def sit(server, page, game, **preferences):
    host, _ = stacked_room(server, game, KNIGHT_FIRST)
    return TablePage(page, **preferences).sit_as(host)


def expect_knight(table, symbol):
    expect(table.card("QH").locator(f'img[data-symbol="{symbol}"]')).to_be_visible()


@pytest.mark.parametrize(
    ("game", "locale", "chosen", "deck", "symbol"),
    [
        ("spizzichino", "en-GB", "auto", "french", "card-QH-en"),
        ("spizzichino", "it-IT", "auto", "italian", "card-QH"),
        ("scopa", "it-IT", "piacentine", "piacentine", "card-QH-value"),
    ],
)
def test_a_table_fetches_one_deck_and_marks_its_figures(server, new_page, game, locale, chosen, deck, symbol):
    page = new_page(locale=locale)
    fetched = downloads(page)
    expect_knight(sit(server, page, game, deck=chosen), f"{deck}#{symbol}")
    assert set(fetched) == {f"{deck}.svg"}


def test_the_picker_shows_every_deck_and_fetches_only_the_one_picked(server, new_page):
    page = new_page()
    fetched = downloads(page)
    table = sit(server, page, "spizzichino")
    table.menu("Settings")
    samples = page.get_by_role("dialog").locator("img")
    expect(samples).to_have_count(4)
    samples.evaluate_all("images => Promise.all(images.map((image) => image.decode()))")
    page.get_by_role("radio", name="Sicilian").check()
    expect_knight(table, "sicilian#card-QH-en")
    assert table.card("QH").get_attribute("aria-label").startswith("knight of cups")
    page.get_by_label("in the corners").uncheck()
    expect_knight(table, "sicilian#card-QH-plain")
    assert {name for name in fetched if "-sample" not in name} == {"french.svg", "sicilian.svg"}


def test_the_deck_page_shows_the_deck_picked_and_keeps_it(server, new_page):
    page = new_page()
    page.goto(f"{server.url}/deck/")
    page.get_by_role("radio", name="Neapolitan").click()
    assert page.evaluate("localStorage['spizzichino.deck']") == '"italian"'
    page.get_by_role("radio", name="Piacentine").check()
    page.reload()
    knight = page.locator('.whole-suit [data-pictured="QC"] use')
    expect(knight).to_have_attribute("href", "/static/cards/piacentine.svg#card-QC-en")
    expect(page.get_by_role("img", name="queen of clubs")).to_have_count(1)
    page.get_by_role("radio", name="French").check()
    expect(knight).to_have_attribute("href", "/static/cards/french.svg#card-QC-en")
    expect(page.locator(".portraits").get_by_role("img", name="knight of cups")).to_be_visible()
