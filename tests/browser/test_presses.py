"""A double press does one thing, whatever its first half moved, made or focused."""

import time

import pytest
from playwright.sync_api import expect

from tests.support.table_page import TablePage, stacked_room

# The guest has led. Any card that the host answers with wins the trick, and the host then leads.
TO_ANSWER = ("briscola", "4H AS 3S 5H 2S 7C 5D KS 6C", ["4H", "5H", "2S"])
# Eight cards lie on the table, and the host's 7 can take the 5 and 2, or the 4 and 3.
CROWDED = ("scopa", "5S 3S 7D 4H 2H AH KC QC JC 6C", ["5S", "4H", "3S", "2H"])
MOTIONS = ["reduce", "no-preference"]


class Hand:
    """Presses through the browser's own input, stating each press's time so that a busy machine changes nothing."""

    def __init__(self, page):
        self.page = page
        self.devtools = page.context.new_cdp_session(page)
        self.now = time.time()

    def press(self, how, where=None, after=1.0, **fields):
        self.now += after
        if how == "mouse":
            for kind in ("mousePressed", "mouseReleased"):
                self._send("Mouse", type=kind, button="left", clickCount=1, **where)
        elif how == "touch":
            self._send("Touch", type="touchStart", touchPoints=[where])
            self._send("Touch", type="touchEnd", touchPoints=[])
        else:
            self._send("Key", type="keyDown", key=how, text="\r" if how == "Enter" else how, **fields)
            self._send("Key", type="keyUp", key=how)
        self.page.evaluate("new Promise(requestAnimationFrame)")

    def _send(self, kind, **fields):
        self.devtools.send(f"Input.dispatch{kind}Event", fields | {"timestamp": self.now})


def middle(locator):
    box = locator.bounding_box()
    return {"x": box["x"] + box["width"] / 2, "y": box["y"] + box["height"] / 2}


def at_rest(table):
    table.wait_for_turn().page.wait_for_function("() => document.getAnimations().length === 0")
    table.page.wait_for_timeout(350)  # a finger is ignored for a moment after a card arrives
    return table


def seated(server, new_page, deal, options, **preferences):
    host, _ = stacked_room(server, *deal)
    table = TablePage(new_page(double_presses=True, **options), **preferences).sit_as(host)
    return at_rest(table), Hand(table.page)


def own_plays(table):
    return [line for line in table.page.locator("#log li").all_text_contents() if line.startswith("You play")]


@pytest.mark.parametrize("motion", MOTIONS)
@pytest.mark.parametrize("how", ["Enter", " ", "mouse", "touch"])
def test_a_double_press_on_a_winning_card_plays_one_card(server, new_page, how, motion):
    table, hand = seated(server, new_page, TO_ANSWER, {"reduced_motion": motion, "has_touch": True}, oneTap=True)
    table.card("3S").focus()
    point = middle(table.card("3S"))
    hand.press(how, point)
    expect(table.card("3S", "pile-us")).to_be_visible()
    at_rest(table)
    hand.press(how, point, after=0.2)
    assert len(own_plays(table)) == 2
    hand.press(how, point)
    assert len(own_plays(table)) == 3


def test_a_held_enter_plays_one_card_and_an_arrow_starts_a_new_press(server, new_page):
    table, hand = seated(server, new_page, TO_ANSWER, {})
    table.card("3S").focus()
    hand.press("Enter")
    at_rest(table)
    hand.press("Enter", autoRepeat=True)
    assert len(own_plays(table)) == 2
    hand.now -= 1
    table.page.keyboard.press("ArrowRight")
    hand.press("Enter", after=0.2)
    assert len(own_plays(table)) == 3


def test_a_double_tap_raises_a_card_and_plays_it(server, new_page):
    table, hand = seated(server, new_page, TO_ANSWER, {"has_touch": True})
    point = middle(table.card("3S"))
    hand.press("touch", point)
    hand.press("touch", point, after=0.2)
    expect(table.card("3S", "pile-us")).to_be_visible()


@pytest.mark.parametrize("how", ["Enter", "mouse", "touch"])
def test_a_double_press_never_chooses_a_capture(server, new_page, how):
    table, hand = seated(server, new_page, CROWDED, {"viewport": {"width": 375, "height": 553}, "has_touch": True})
    table.card("7D").focus()
    point = middle(table.card("7D"))
    hand.press(how, point)
    # Whatever the layout does today, put a capture under the finger.
    choice = table.page.locator(".choices button").first
    choice.evaluate("(button) => Object.assign(button.style, {position: 'fixed', zIndex: 9, left: 0, top: 0})")
    now = middle(choice)
    choice.evaluate(
        "(button, by) => { button.style.translate = by }", "{}px {}px".format(*(point[n] - now[n] for n in "xy"))
    )
    hand.press(how, point, after=0.2)
    assert len(table.cards("table")) == 8
    hand.press(how, point)
    expect(table.card("7D", "pile-us")).to_be_visible()


@pytest.mark.parametrize("how", ["Enter", "mouse"])
def test_a_double_press_leaves_a_dialog_open_and_a_new_hand_unplayed(server, new_page, how):
    table = TablePage(new_page(double_presses=True)).play_computer(server.url)
    page, hand = table.page, Hand(table.page)

    def double(control, settle):
        control.focus()
        point = middle(control)
        hand.press(how, point)
        settle()
        hand.press(how, point, after=0.2)

    menu, question = page.get_by_role("dialog", name="Menu"), page.get_by_role("dialog", name="Resign the match?")
    double(page.get_by_role("button", name="Menu", exact=True), menu.wait_for)
    assert menu.is_visible()
    double(menu.get_by_role("button", name="Resign"), question.wait_for)
    assert question.is_visible()
    double(question.get_by_role("button", name="Resign"), table.count.wait_for)
    assert table.count.get_by_role("button", name="Play again").is_visible()
    double(table.count.get_by_role("button", name="Play again"), table.playable.first.wait_for)
    assert own_plays(table) == []


def test_letter_keys_work_once_and_in_any_alphabet(server, new_page):
    table, hand = seated(server, new_page, TO_ANSWER, {})
    for after in (1, 0.2):
        hand.press("ы", code="KeyS", after=after)
    assert sum(said.startswith("You: Points") for said in table.spoken()) == 1
    hand.press(",", code="KeyM")  # a French keyboard, whose own M is elsewhere
    assert table.page.get_by_role("dialog").count() == 0
    hand.press("Ь", code="KeyM")
    assert table.page.get_by_role("dialog", name="Menu").is_visible()
