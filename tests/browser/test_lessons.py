import re

import pytest
from playwright.sync_api import expect

from tests.support import layout
from tests.support.lesson_page import LessonPage, by_keyboard
from tests.support.table_page import TablePage

SMALL = {"width": 360, "height": 640}


# Between them they have a choice of captures, packets and a call. tests/site/test_lessons.py replays every lesson.
@pytest.mark.parametrize("name", ["scopa", "pizzichino", "tressette"])
def test_a_lesson_is_played_by_keyboard_and_by_ear_on_a_small_phone(server, new_page, name):
    table = TablePage(new_page(viewport=SMALL, locale="it-IT")).hurried()
    page = table.page
    lesson = LessonPage(page, server.url, name)
    for button in page.locator("[data-onward]").all():
        expect(button).to_be_enabled()
        by_keyboard(button)
    for step in lesson.steps:
        for is_right in (False, True) if step is lesson.steps[0] else (True,):
            expect(lesson.tutor).to_have_attribute("data-state", "task")
            assert lesson.tutor.locator("p").inner_text() in table.spoken()[-1]
            assert page.evaluate(layout.TABLE) == []
            lesson.play(lesson.offer(step, is_right), by_keyboard)
            expect(lesson.tutor).to_have_attribute("data-state", "right" if is_right else "wrong")
            said = lesson.tutor.locator("p").inner_text()
            assert "{" not in said
            assert table.spoken()[-1].endswith(said)
            assert page.evaluate(layout.TABLE) == []
            page.keyboard.press("Enter")
    expect(page.locator("#end h2")).to_be_focused()


def test_a_lesson_explains_an_illegal_capture_and_ends_in_a_coached_hand(server, new_page):
    table = TablePage(new_page(has_touch=True)).hurried()
    page = table.page
    lesson = LessonPage(page, server.url, "scopa")
    page.get_by_role("button", name="Show me").tap()
    expect(page.locator("#specimens li")).to_have_text(
        ["coins", "cups", "swords", "batons", "ace", "jack", "knight", "king"]
    )
    page.get_by_role("button", name="Play a card").tap()
    page.wait_for_timeout(350)  # a finger is ignored while new cards settle
    table.card("6C").tap()
    expect(table.prompt).to_be_visible()
    table.card("7S").tap()
    expect(table.prompt).to_contain_text("A card takes one of its own value")
    expect(lesson.tutor).to_have_attribute("data-state", "task")
    assert table.violations() == []

    page.get_by_role("button", name="Skip").tap()
    page.get_by_role("button", name="Deal the cards").tap()
    expect(page.get_by_role("note")).to_have_text(re.compile("Capture cards.*11 points.*Hint"))
    expect(page.get_by_role("button", name="Hint")).to_be_visible()
    assert {"game": "scopa", "level": "beginner", "coach": True}.items() <= table.snapshot["setup"].items()
    assert page.evaluate("localStorage['spizzichino.explain']") == "true"
