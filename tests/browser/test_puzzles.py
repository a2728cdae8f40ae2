import re

from playwright.sync_api import expect

from bot.puzzles.collection import shipped
from game.rules import GAMES
from tests.support import layout, minimax
from tests.support.lesson_page import by_keyboard, play
from tests.support.server import PATIENCE
from tests.support.table_page import TablePage


def test_a_puzzle_is_failed_then_solved_by_keyboard_and_by_ear_and_marked(server, new_page):
    table = TablePage(new_page(viewport={"width": 360, "height": 640}), keepResults=True, pace="fast").hurried()
    page, game, puzzle = table.page, GAMES["scopa"], shipped("scopa")[0]
    tutor = page.locator(".tutor")
    *_, state = puzzle.states()

    def make(move):
        with page.expect_response("**/attempt?*", timeout=PATIENCE * 1000) as answer:
            play(page, game.offer(move), by_keyboard)
        return answer.value.json()["moves"]

    page.goto(f"{server.url}/puzzles/scopa/1/")
    expect(tutor).to_contain_text("End the hand")
    assert set(table.cards("hand-top")) == set(state.hands[1 - state.board.turn])
    assert "Computer: the " in table.spoken()[-1]
    coins = sum(card.endswith("D") for card in state.board.piles[state.board.turn])
    expect(page.locator("#piles tr:last-child td").first).to_have_text(str(coins))
    assert page.evaluate(layout.TABLE) == []
    assert table.violations() == []

    make(next(move for move in minimax.margins(game, state) if move != puzzle.best))
    expect(tutor.get_by_role("button", name="Try again")).to_be_focused()
    assert table.spoken()[-1].endswith(tutor.locator("p").inner_text())
    expect(page.locator(".hand [data-card]")).to_have_count(0)
    page.keyboard.press("Enter")

    while state.board.turn is not None:
        margins = minimax.margins(game, state)
        for move in make(max(margins, key=margins.get)):
            state = game.play(state, move)
    expect(tutor).to_contain_text("Solved")
    page.keyboard.press("Enter")
    page.wait_for_url("**/puzzles/scopa/2/")

    page.goto(f"{server.url}/puzzles/")
    expect(page.get_by_role("link", name="1 of 100 solved")).to_have_attribute("href", "/puzzles/scopa/2/")
    expect(page.locator(".numbers [data-solved]")).to_have_text(["1"])


def test_a_move_by_touch_can_be_made_again_if_the_server_was_out_of_reach(server, new_page):
    table = TablePage(new_page(has_touch=True)).hurried()
    page, best = table.page, shipped("briscola")[0].best
    page.goto(f"{server.url}/puzzles/briscola/1/")
    page.route("**/attempt?*", lambda route: route.abort(), times=1)
    for shown, words in ((table.prompt, "could not be reached"), (page.locator(".tutor"), "Any other move left you")):
        expect(page.locator(".tutor")).to_have_attribute("data-state", "task")
        page.wait_for_timeout(350)  # a finger is ignored while new cards settle
        table.card(best).tap()
        table.card(best).tap()
        expect(shown).to_contain_text(words)
        expect(shown).to_be_visible()
    expect(shown).to_contain_text(re.compile(r"you would have lost out on the \w+ of"))
