"""A lesson's page, played as a learner would."""

import pytest
from playwright.sync_api import expect

from game.rules import GAMES
from spizzichino_site.lessons.catalog import LESSONS
from spizzichino_site.lessons.positions import shown


def by_keyboard(control):
    """Reaches a control with Tab and the arrows alone, and presses Enter."""
    control.wait_for()
    keyboard = control.page.keyboard
    way_to = """(control) => control === document.activeElement ? "Enter"
      : control.closest("[role=group]:not(.stack), .stacks")?.contains(document.activeElement)
        || (control.closest(".stacks") && document.activeElement.closest(".hand")) ? "ArrowRight"
      : control.compareDocumentPosition(document.activeElement) & Node.DOCUMENT_POSITION_FOLLOWING ? "Shift+Tab"
      : "Tab" """
    for _ in range(20):
        keyboard.press(key := control.evaluate(way_to))
        if key == "Enter":
            return
    pytest.fail(f"the keyboard cannot reach {control}")


def play(page, offer, press):
    expect(page.locator(".tutor")).to_have_attribute("data-state", "task")
    if offer.call:
        press(page.locator(f"[data-call={offer.call}]"))
    press(page.locator(f":is(.hand, .stacks).bottom [data-card='{offer.card}']"))
    if page.locator(".choices").count():
        press(page.locator(f"[data-move='{offer.move}']"))


class LessonPage:
    def __init__(self, page, url, name):
        self.page, self.game, self.steps = page, GAMES[name], LESSONS[name].steps
        self.tutor = page.locator(".tutor")
        page.goto(f"{url}/learn/{name}/")

    def offer(self, step, is_right):
        """A right or a wrong move, if the step has one."""
        hand = step.position.hand(self.game, 1)
        offers = shown(hand).offers
        return next((offer for offer in offers if step.answer_to(offer.move).is_right == is_right), None)

    def play(self, offer, press):
        play(self.page, offer, press)
        expect(self.tutor.get_by_role("button")).to_be_focused()
