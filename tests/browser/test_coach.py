import json
import math
import re
from itertools import combinations
from urllib.parse import parse_qs, urlsplit

import msgspec
import pytest
from playwright.sync_api import expect

from bot.coach.advice import Hint, Verdict
from bot.coach.reasons import Lesson, Reason
from game.rules import GAMES
from game.rules.cards import PACK
from game.rules.record import write_records
from tests.bot.coach import positions
from tests.bot.coach.samples import readings, reasons_for, reasons_in
from tests.bot.playing import random_record
from tests.support.client import Visitor, full_room, play_hand
from tests.support.games import COACHED
from tests.support.table_page import TablePage

# The dealer throws an ace to a king that a small trump would take: no weights will ever approve of that.
DEAL = "KS 4C 5C  AD 2H 4D  7H"
BLUNDER = ["KS", "AD"]
VALUED = r"""cards => cards
  .filter(card => /\d/.test(getComputedStyle(card, "::after").content)).map(card => card.dataset.card)"""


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


def mark_on(card, name):
    return card.evaluate("(card, name) => getComputedStyle(card).getPropertyValue(name)", name)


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

    page.locator("#account summary").press("Enter")
    expect(page.locator(".moves tbody tr")).to_have_count(21)
    page.locator(".moves button").last.press("Enter")
    expect(comment).to_contain_text("Solved exactly")
    page.get_by_role("slider").press("Home")
    title.press("ArrowRight")
    expect(title).to_have_text("2. You play the ace of coins")
    expect(comment).to_contain_text("It hands them a card worth 10 points or more.")
    badges = {card: mark_on(table.card(card, "hand-bottom"), "--value") for card in ("AD", "2H", "4D")}
    assert all(re.fullmatch(r'"(0|−[\d.]+)"', badge) for badge in badges.values()), badges
    assert [mark_on(table.card(card, "hand-bottom"), "--sign") for card in badges] == ['"✕"', "", ""]
    expect(page.locator("#open-board .card.marked")).to_have_attribute("data-card", re.compile("2H|4D"))
    expect(page.locator("#account")).not_to_contain_text("±")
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
    expect(advice).to_contain_text(re.compile(r"(Why not|A little worse:) the "))
    assert [card for card in table.cards() if "dashed" in mark_on(table.card(card), "--ring")]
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


def test_an_uploaded_match_in_pairs_is_summed_up_and_a_hand_of_it_is_shared(server, new_page):
    page = new_page()
    page.goto(f"{server.url}/review/")
    hands = write_records(random_record("briscola-pairs", seed) for seed in range(2))
    page.get_by_label("Or paste the record").fill(hands.decode())
    press(page, "Third", "Space", "radio")
    press(page, "Review the hand")
    press(page, "Sum up the match")
    summary = page.locator("#match-summary")
    expect(summary).to_contain_text("Your costliest move:", timeout=60_000)
    expect(page.locator("#match tbody .summed")).to_have_text([re.compile(r"^[\d.]+$")] * 4)
    lost = sum(float(text) for text in page.locator("#match tbody td:last-child").all_inner_texts())
    expect(summary).to_contain_text(f"your play lost {round(lost, 1):g} in points")
    expect(summary).not_to_contain_text("±")
    assert TablePage(page).violations() == []
    number = summary.get_by_role("link").first.inner_text().split()[-1]
    summary.get_by_role("link").first.press("Enter")
    expect(page.locator("#comment-title")).to_contain_text(f"{number}. You play")
    expect(page.locator(".ledger")).to_contain_text("your partner’s play")
    press(page, "Share", role="link")
    expect(page.get_by_label("This hand’s link")).to_have_value(page.url.split("?")[0])
    assert TablePage(page).violations() == []


def test_the_review_ignores_the_second_half_of_a_double_press_except_on_its_stepper(server, new_page, record):
    page = new_page(double_presses=True)
    page.goto(f"{server.url}/review/")
    page.get_by_label("Choose a record’s file").set_input_files(record)
    press(page, "Dealer", "Space", "radio")
    press(page, "Review the hand")
    title = page.locator("#comment-title")
    page.get_by_role("button", name="Play out the better line").dblclick()
    expect(page.locator("#stepper")).to_contain_text("Better line")
    number = int(title.inner_text().split(".")[0])
    page.get_by_role("slider").press("Tab")  # ends the double press, as half a second would
    page.get_by_role("button", name="Next move").dblclick()
    expect(title).to_contain_text(f"{number + 2}. ")


@pytest.mark.parametrize("name", ["pizzichino", "scopone"])
def test_the_review_puts_a_value_on_every_card_that_could_be_played_and_on_no_other(server, new_page, name):
    game, record, page = GAMES[name], random_record(name, 1), new_page()
    record = msgspec.structs.replace(record, moves=record.moves[:5])
    page.goto(f"{server.url}/review/")
    page.get_by_label("Or paste the record").fill(write_records([record]).decode())
    press(page, "Review the hand")
    page.get_by_role("slider").press("Home")
    for number, state in enumerate(list(record.states())[:-1], 1):
        expect(page.locator("#comment-title")).to_contain_text(f"{number}. ")
        legal = game.legal(game.view(state, state.board.turn))
        cards = {game.offer(move).card for move in legal} if len(legal) > 1 else set()
        expect(page.locator("#open-board [data-settled]")).to_be_visible()
        worn = page.locator("#open-board .card").evaluate_all(VALUED)
        beside = page.locator(".valued .still").evaluate_all("cards => cards.map(card => card.dataset.face.slice(-2))")
        assert (set(worn), set(beside)) == ((set(), cards) if state.board.turn else (cards, set()))
        press(page, "Next move")


def test_a_term_is_explained_by_a_tap_and_a_reason_given_twice_running_is_then_stale(server, new_page):
    lesson, asked = Lesson(Reason("seven_won", ("7H",))), []

    def answer(route):
        asked.append(parse_qs(urlsplit(route.request.url).query).get("stale"))
        hint = Hint(move=route.fetch().json()["move"], lesson=lesson, choice="equal", solved=None)
        route.fulfill(json=msgspec.to_builtins(hint))

    visitor = Visitor(server.url).play_computer(game="scopa", level="beginner")
    table = TablePage(new_page()).hurried().sit_as(visitor)
    page, seat = table.page, visitor.connect()
    page.route("**/coach/hint*", answer)
    advice = page.get_by_role("note", name="Coach")
    for _ in range(3):
        table.wait_for_turn()
        press(page, "Hint")
        expect(advice).to_contain_text("Any other move is about as good.")
        advice.get_by_role("button", name="primiera").click()
        expect(advice).to_contain_text("7s count most, then 6s, then aces.")
        seat.until(lambda now: now["legal"])
        seat.step()
        expect(advice).to_have_count(0)
    assert asked == [None, None, ["seven_won"]]
    seat.close()


def test_marks_of_costly_moves_in_a_row_stand_apart_and_each_can_be_tapped(server, new_page, record):
    def crowded(route):
        review = route.fetch(headers={"Accept": "application/json"}).json()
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
            (reason.code, len(reason.cards), reason.number): (reason, reading.game.offer(move))
            for _, reading in readings(name, 3)
            for move in reading.legal
            for reason in reasons_in(reading, move)
        }
        italian, french = page.evaluate(
            """async ([game, samples]) => {
              const { loadSentences } = await import("/static/js/coach/sentences.js");
              const decks = await Promise.all(["italian", "french"].map((deck) => loadSentences(game, () => deck)));
              return decks.map((each) =>
                samples.map(([reason, offer]) => each.know([offer]).reason(reason, offer.move)).join("\\n"));
            }""",
            [name, json.loads(msgspec.json.encode(list(samples.values())))],
        )
        assert not re.findall(r".*(?:%|undefined|  | [,.:]|\b0 |[^.]$).*", f"{italian}\n{french}", re.MULTILINE)
        assert (coins in italian, diamonds in italian, coins in french) == (True, False, False)


def test_the_coach_says_when_the_match_is_at_stake_and_not_a_margin(server, new_page):
    page = new_page()
    page.goto(f"{server.url}/review/")
    hint = Hint(move="4Dx4S", rival="3H", choice="matters", solved=-6, for_match=True)
    verdict = Verdict(played="3H", best="4Dx4S", grade="mistake", cost=0, exact=True, for_match=True)
    assert say(page, "scopa", "hint", hint, {})[-1] == "Another move would put the match at risk."
    assert say(page, "scopa", "cost", verdict) == "This move puts the match at risk."


def test_a_hint_names_equal_cards_and_does_not_spell_out_a_repeat(server, new_page):
    page = new_page()
    page.goto(f"{server.url}/review/")
    lesson, board = Lesson(Reason("winner_kept", kept=("3S",))), {"trick": []}
    hint = Hint(move="4H", lesson=lesson, rival="3S", equals=("5H",), choice="matters", solved=None)
    said = " ".join(say(page, "spizzichino", "hint", hint, board))
    assert re.search(r"About as good: the 5 of hearts\. +Why not the 3 of spades\? That is a card to keep", said)
    assert set(say(page, "spizzichino", "namedBy", hint)) == {"3S", "5H"}
    repeat = msgspec.structs.replace(hint, is_repeat=True)
    assert say(page, "spizzichino", "hint", repeat, board)[1].startswith("The same idea as last time. About")
    equal = msgspec.structs.replace(hint, rival=None, choice="equal")
    assert say(page, "spizzichino", "hint", equal, board)[1].startswith("Any other move is about as good. As a rule, k")


def say(page, game, method, *arguments):
    offers = [GAMES[game].offer(move) for move in (*PACK, "4Dx4S")]
    return page.evaluate(
        """async ([game, method, sent]) => {
          const [offers, ...rest] = JSON.parse(sent);
          const { loadSentences } = await import("/static/js/coach/sentences.js");
          return (await loadSentences(game, () => "french")).know(offers)[method](...rest);
        }""",
        [game, method, msgspec.json.encode([offers, *arguments]).decode()],
    )


def test_sentences_that_once_misled_say_just_what_is_so(server, new_page):
    page = new_page()
    page.goto(f"{server.url}/review/")
    for position, move, code, words in [
        (positions.ACE_OVER_THREE, "JD", "carico_saved", "the 3 of hearts would not be safe here."),
        (positions.TRUMP_ACE_OUT, "4S", "trump_waits", "the last carico that is still out."),
        (positions.ACE_LED, "3S", "trick_won", "this trick brings 1⅓ points, and the lead."),
        (positions.ACE_LED, "4S", "trick_given", "a trick worth 1 point that"),
    ]:
        [reason, *_] = [reason for reason in reasons_for(*position, move) if reason.code == code]
        assert words in say(page, position[0], "reason", reason, move)

    for game, cost, loss, exact, words in [
        ("spizzichino", 2, 1, True, "costs you 1 point and gives them as much"),
        ("spizzichino", 2, 1.3, False, "costs you about 1⅓ points and gives them about ⅔ of a point"),
        ("scopa", 1, 0, True, "gives them 1 point"),
        ("scopa", 0.4, 0.42, False, "costs you about 0.4 points"),
        ("scopone", 0.8, None, False, "costs you about 0.8 points of lead"),
        ("briscola", 21.6, 10.8, False, "costs you about 11 points and gives them as much"),
    ]:
        verdict = Verdict(played="3S", best="6S", grade="mistake", cost=cost, loss=loss, exact=exact)
        assert say(page, game, "cost", verdict) == f"Playing the 3 of spades {words}."
