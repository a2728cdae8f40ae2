import json
import math
import re
from itertools import combinations

import msgspec
import pytest
from playwright.sync_api import expect

from bot.coach.advice import Hint, Verdict
from game.rules import GAMES
from game.rules.cards import PACK
from tests.bot.coach import positions
from tests.bot.coach.samples import claims_in, reasons_for
from tests.support.client import full_room, play_hand
from tests.support.games import COACHED
from tests.support.table_page import TablePage

# The dealer throws an ace to a king that a small trump would take: no weights will ever approve of that.
DEAL = "KS 4C 5C  AD 2H 4D  7H"
BLUNDER = ["KS", "AD"]


@pytest.fixture
def record(tmp_path):
    game, deck = GAMES["briscola"], [*DEAL.split(), *(card for card in PACK if card not in DEAL)]
    state, moves = game.deal(tuple(deck), {}), []
    while (seat := state.board.turn) is not None:
        moves.append(BLUNDER[len(moves)] if len(moves) < len(BLUNDER) else state.hands[seat][0])
        state = game.play(state, moves[-1])
    path = tmp_path / "hand.jsonl"
    path.write_text(json.dumps({"game": "briscola", "deck": deck, "moves": moves}))
    return path


def press(page, name, key="Enter", role="button"):
    page.get_by_role(role, name=name).press(key)


def test_an_upload_is_reviewed_tried_again_and_taken_back_by_keyboard(server, new_page, record):
    page = new_page()
    table = TablePage(page).hurried()
    page.goto(f"{server.url}/review/")
    page.get_by_label("Or paste the record").fill("{")
    press(page, "Review the hand")
    expect(page.get_by_role("alert")).to_contain_text("cannot be read")
    assert table.violations() == []
    page.get_by_label("Choose a record’s file").set_input_files(record)
    press(page, "Dealer", "Space", "radio")
    press(page, "Review the hand")

    comment, title = page.locator("#comment"), page.locator("#comment-title")
    expect(page.locator(".costliest li")).to_have_count(3)
    expect(page.locator(".graph .mark")).to_have_count(3)
    page.locator(".costliest button").first.press("Enter")
    expect(title).to_be_focused()
    expect(comment).to_contain_text("Hindsight")
    played = title.inner_text()
    press(page, "Play out the better line")
    expect(title).not_to_have_text(played)
    page.get_by_role("slider").press("End")
    expect(title).to_contain_text(re.compile(r"\d+–\d+"))
    press(page, "Back to the hand as played")
    expect(title).to_have_text(played)

    page.locator("summary").press("Enter")
    expect(page.locator(".moves tbody tr")).to_have_count(21)
    page.locator(".moves button").last.press("Enter")
    expect(comment).to_contain_text("Solved exactly")
    page.get_by_role("slider").press("Home")
    title.press("ArrowRight")
    expect(title).to_have_text("2. You play the ace of coins")
    expect(comment).to_contain_text("It lets them have a trick worth 15 points.")
    expect(page.locator("#open-board [data-settled]")).to_be_visible()
    assert table.cards("hand-top") == ["5C", "4C"]
    assert table.violations() == []
    press(page, "Try again from here")

    advice = page.get_by_role("note", name="Coach")
    expect(page.locator("#bar")).to_contain_text("Practice")
    expect(page.get_by_role("button", name="Hint")).to_be_visible()
    table.wait_for_turn()
    page.keyboard.press("h")
    expect(advice).to_contain_text(re.compile(r"Play the (2 of cups|4 of coins)\. \w+"))
    expect(page.get_by_role("button", name="the coach’s choice")).to_have_count(1)
    assert advice.locator("p").inner_text().strip() in table.spoken()
    press(page, "Explain my moves", "Space", "switch")
    assert table.violations() == []

    table.card("AD").press("Enter")
    expect(advice).to_contain_text(re.compile(r"Playing the ace of coins costs you about \d+ points .* Better: the"))
    assert table.violations() == []
    press(page, "Take back")
    expect(table.card("AD", "hand-bottom")).to_be_visible()
    table.wait_for_turn()
    assert (sorted(table.cards()), table.cards("played-top")) == (["2H", "4D", "AD"], ["KS"])
    table.menu("Back to the review")
    expect(page.locator(".costliest li")).to_have_count(3)


def test_marks_of_costly_moves_in_a_row_stand_apart_and_each_can_be_tapped(server, new_page, record):
    def crowded(route):
        review = route.fetch().json()
        review["costliest"] = [at for at, step in enumerate(review["steps"]) if step["expected"] is not None][:3]
        for at in review["costliest"]:
            review["steps"][at]["expected"] = 0
        route.fulfill(json=review)

    page = new_page()
    page.goto(f"{server.url}/review/")
    page.route("**/analysis", crowded)
    page.get_by_label("Choose a record’s file").set_input_files(record)
    press(page, "Dealer", "Space", "radio")
    press(page, "Review the hand")
    marks, title = page.locator(".graph .mark"), page.locator("#comment-title")
    expect(marks).to_have_count(3)
    centres = marks.evaluate_all("marks => marks.map(mark => [mark.cx.baseVal.value, mark.cy.baseVal.value])")
    assert min(math.dist(*pair) for pair in combinations(centres, 2)) > 2 * int(marks.first.get_attribute("r"))
    for place in range(3):
        dot, number = (page.locator(f".graph {part}").nth(place).bounding_box() for part in (".mark", ".rank"))
        assert number["y"] + number["height"] / 2 == pytest.approx(dot["y"] + dot["height"] / 2, abs=2)
        page.locator(".costliest button").nth(place).click()
        listed = title.inner_text()
        page.get_by_role("slider").press("End")
        expect(title).not_to_have_text(listed)
        page.locator(".graph .rank").nth(place).click()
        expect(title).to_have_text(listed)


def test_a_room_without_the_coach_offers_only_the_review_afterwards(server, new_page):
    visitors = full_room(server.url, game="spizzichino", name="<b>Ada</b>")
    table = TablePage(new_page()).hurried().sit_as(visitors[1])
    page = table.page
    seats = [visitor.connect() for visitor in visitors]
    seats[1].until(lambda now: now["hand"]["your_cut"])
    play_hand(seats)
    with page.context.expect_page() as opened:
        press(page, "Review", role="link")
    expect(page.get_by_role("button", name="Hint")).to_have_count(0)
    review = opened.value
    expect(review.locator(".plate.top .name")).to_have_text("<b>Ada</b>")
    points, you = seats[1].snapshot["count"]["points"], seats[1].snapshot["you"]
    expect(review.locator("#summary-title")).to_contain_text(f"{points[you]}–{points[1 - you]}")
    for seat in seats:
        seat.close()


@pytest.mark.parametrize(("locale", "coins", "diamonds"), [("en", "coins", "diamonds"), ("it", "denari", "quadri")])
def test_every_reason_makes_a_whole_sentence_in_both_decks(server, new_page, locale, coins, diamonds):
    page = new_page(locale=locale)
    page.goto(f"{server.url}/review/")
    for name in COACHED:
        samples = {
            (reason.code, len(reason.cards), reason.number): (msgspec.to_builtins(reason), move)
            for _, move, reasons in claims_in(name, 8)
            for reason in reasons
        }
        italian, french = page.evaluate(
            """async ([game, samples]) => {
              const { loadSentences } = await import("/static/js/coach/sentences.js");
              const decks = await Promise.all(["italian", "french"].map((deck) => loadSentences(game, () => deck)));
              return decks.map((each) => samples.map(([reason, move]) => each.reason(reason, move)).join("\\n"));
            }""",
            [name, json.loads(json.dumps(list(samples.values())))],
        )
        assert not re.findall(r".*(?:%|undefined|  | [,.:]|\b0 |[^.]$).*", f"{italian}\n{french}", re.MULTILINE)
        assert (coins in italian, diamonds in italian, coins in french) == (True, False, False)


def test_the_coach_says_when_the_match_is_at_stake_and_not_a_margin(server, new_page):
    page = new_page()
    page.goto(f"{server.url}/review/")
    hint = Hint("4Dx4S", (), "matters", -6, for_match=True)
    verdict = Verdict(played="3H", best="4Dx4S", grade="mistake", cost=0, error=0, exact=True, for_match=True)
    assert say(page, "scopa", "hint", hint, {})[1] == "Another move would put the match at risk."
    assert say(page, "scopa", "cost", verdict) == "This move puts the match at risk."


def say(page, game, method, *arguments):
    return page.evaluate(
        """async ([game, method, sent]) => {
          const { loadSentences } = await import("/static/js/coach/sentences.js");
          return (await loadSentences(game, () => "french"))[method](...JSON.parse(sent));
        }""",
        [game, method, msgspec.json.encode(arguments).decode()],
    )


def test_sentences_that_once_misled_say_just_what_is_so(server, new_page):
    page = new_page()
    page.goto(f"{server.url}/review/")
    for position, move, code, words in [
        (positions.ACE_OVER_THREE, "JD", "carico_saved", "You do not risk the 3 of hearts in this trick."),
        (positions.TRUMP_ACE_OUT, "4S", "trump_waits", "Outside trumps, just one is still out."),
        (positions.TOUCHING_CARDS, "JH", "sequence", "No card still out ranks between this one and the 7 of hearts"),
        (positions.ACE_LED, "3S", "takes_points", "It wins 1⅓ points, and the lead."),
        (positions.ACE_LED, "4S", "points_given", "a trick worth 1 point."),
    ]:
        [reason] = [reason for reason in reasons_for(*position, move) if reason.code == code]
        assert words in say(page, position[0], "reason", reason, move)

    for game, cost, loss, exact, words in [
        ("spizzichino", 2, 1, True, "costs you 1 point and gives them as much"),
        ("spizzichino", 2, 1.3, False, "costs you about 1⅓ points and gives them about ⅔ of a point"),
        ("scopa", 1, 0, True, "gives them 1 point"),
        ("scopa", 0.4, 0.42, False, "costs you about 0.4 points"),
        ("briscola", 21.6, 10.8, False, "costs you about 11 points and gives them as much"),
    ]:
        verdict = Verdict(played="3S", best="6S", grade="mistake", cost=cost, loss=loss, error=0, exact=exact)
        assert say(page, game, "cost", verdict) == f"Playing the 3 of spades {words}."
