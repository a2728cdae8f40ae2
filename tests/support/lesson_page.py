"""A lesson's page, played as a learner would."""

from playwright.sync_api import expect

from game.rules import GAMES
from spizzichino_site.lessons.catalog import LESSONS
from spizzichino_site.lessons.positions import shown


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
        expect(self.tutor).to_have_attribute("data-state", "task")
        if offer.call:
            press(self.page.locator(f"[data-call={offer.call}]"))
        press(self.page.locator(f":is(.hand, .stacks).bottom [data-card='{offer.card}']"))
        if self.page.locator(".choices").count():
            press(self.page.locator(f"[data-move='{offer.move}']"))
        expect(self.tutor.get_by_role("button")).to_be_focused()
