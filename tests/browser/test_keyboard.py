"""The table by ear: only keys go in, and only the accessibility tree and the live region come out."""

import re

from playwright.sync_api import expect

from tests.support.table_page import TablePage, stacked_room

LISTEN = """addEventListener("DOMContentLoaded", () => {
  window.heard = [];
  const added = (change) => [...change.addedNodes].map((node) => node.textContent);
  const observer = new MutationObserver((changes) => heard.push(...changes.flatMap(added)));
  for (const region of document.querySelectorAll("[aria-live]")) observer.observe(region, {childList: true});
})"""


class Listener:
    def __init__(self, page):
        self.page = page
        self.read = 0
        self.devtools = page.context.new_cdp_session(page)
        page.add_init_script(LISTEN)

    def hear(self, pattern):
        """Everything said from now until a sentence matches."""
        script = "([from, pattern]) => heard.slice(from).some((said) => new RegExp(pattern).test(said))"
        self.page.wait_for_function(script, arg=[self.read, pattern])
        said = self.page.evaluate("heard")[self.read :]
        self.read += len(said)
        return said

    def focus(self):
        """The focused node's role, name and whether it is disabled, as Chromium tells a screen reader."""
        element = self.devtools.send("Runtime.evaluate", {"expression": "document.activeElement"})["result"]
        query = {"objectId": element["objectId"], "fetchRelatives": False}
        [node] = self.devtools.send("Accessibility.getPartialAXTree", query)["nodes"]
        is_disabled = any(each["name"] == "disabled" and each["value"]["value"] for each in node["properties"])
        return node["role"]["value"], node["name"]["value"], is_disabled

    def ask(self, key):
        self.page.keyboard.press(key)
        return " ".join(self.hear("."))


def test_a_whole_hand_by_keyboard_and_ear(server, new_page):
    page = new_page()
    ear = Listener(page)
    TablePage(page).hurried().play_computer(server.url)
    said = ear.hear("Your turn")
    for _ in range(10):
        page.keyboard.press("Tab")
        if re.match(r"\w+ of \w+", ear.focus()[1]):
            break

    for trick in range(20):
        if trick == 1:
            assert re.match(r"Last trick: the .+ and the .+ takes? the trick.+ draws? the", ear.ask("l"))
            assert re.match(r"You: Points .+ Computer: Points .+ To 21\.", ear.ask("s"))
            assert re.match(r"Computer (is known to hold|holds no card)", ear.ask("k"))
            assert "Stock: 18." in ear.ask("t")
        for _ in range(10):
            role, name, is_disabled = ear.focus()
            assert role == "button"
            if not is_disabled:
                break
            assert re.search(r"You hold \w+, so you must follow", name)
            page.keyboard.press("ArrowRight")
        page.keyboard.press("Enter")
        news = ear.hear("Your turn|Seal checked")
        assert news[0] == f"You play the {name.split(',')[0]}."
        said += news

    assert ear.focus()[:2] in [("button", "Next hand"), ("button", "Play again")]
    assert any(sentence.startswith("This hand: you ") for sentence in said)
    events = re.compile(r"(You|Computer) (play|take|draw|declare)s? ")
    written = page.locator("#log li").all_text_contents()[::-1]
    spoken = list(filter(events.match, said))
    # The computer's opening lead may have been on the table before the page was.
    assert spoken == list(filter(events.match, written))[-len(spoken) :]
    assert sum(" the trick" in sentence for sentence in spoken) == 20
    assert page.locator("[aria-live], [role=status], [role=alert], [role=log]").filter(visible=True).count() == 1

    page.keyboard.press("Enter")
    ear.hear("Your turn")
    assert re.match(r"\w+ of \w+", ear.focus()[1])


def test_a_choice_of_capture_by_keyboard(server, new_page):
    page = new_page()
    ear = Listener(page)
    host, _ = stacked_room(server, "scopa", "JH 2S 2C KS KC KD AD 3H 5C 7H")
    TablePage(page).sit_as(host)
    assert "On the table: the ace of coins, the 3 of cups" in " ".join(ear.hear("Your turn"))

    page.keyboard.press("ArrowRight")
    page.keyboard.press("ArrowRight")
    assert ear.focus()[1] == "jack of cups, has a choice of captures"
    page.keyboard.press("Enter")
    assert ear.focus()[1] == "Take the ace of coins and the 7 of cups"
    page.keyboard.press("Escape")
    assert ear.focus()[1].startswith("jack of cups")
    expect(page.locator(".choices")).to_have_count(0)

    for key in ("Enter", "ArrowRight", "Enter"):
        page.keyboard.press(key)
    assert "You take the 3 of cups and the 5 of batons with the jack of cups." in ear.hear("You take")
    assert ear.focus()[1].startswith("2 of ")


def test_the_focus_stays_in_the_hand_after_a_card_that_captures_nothing(server, new_page):
    host, _ = stacked_room(server, "scopa", "2S 3S 4S AH 2H 3H KC QC JC 7C")
    table = TablePage(new_page()).sit_as(host).wait_for_turn()
    table.hand.first.press("Enter")
    assert len(table.cards("table")) == 5
    expect(table.hand.first).to_be_focused()


def test_your_own_draw_in_briscola_is_marked_and_spoken(server, new_page):
    host, _ = stacked_room(server, "briscola", "4H AS 3S 5H 2S 7C 5D KS 6C 2H 7H", ["4H", "5H", "2S"])
    table = TablePage(new_page()).sit_as(host).wait_for_turn()
    table.card("3S").press("Enter")
    expect(table.card("2H")).to_have_accessible_name("2 of cups, just drawn")
    expect(table.page.locator(".card.fresh")).to_have_count(1)
    assert [said for said in table.wait_for_turn().spoken() if "draw" in said] == ["You draw the 2 of cups."]
    table.page.keyboard.press("l")
    assert table.spoken()[-1].endswith("You draw the 2 of cups.")
