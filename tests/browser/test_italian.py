import re

from playwright.sync_api import expect

from tests.support.table_page import TablePage

CARD = r"(l’asso|il ([2-7]|fante|cavallo|re)) di (denari|coppe|spade|bastoni)"


def test_a_hand_is_played_in_italian(server, new_page):
    page = new_page(locale="it-IT", viewport={"width": 360, "height": 640})
    table = TablePage(page).hurried().play_computer(server.url, "scopa")
    expect(page.locator("html")).to_have_attribute("lang", "it")
    expect(table.prompt).to_have_text("Tocca a te.")
    expect(table.hand.first).to_have_accessible_name(re.compile(r"\w+ di (denari|coppe|spade|bastoni)"))

    table.play_hand()
    expect(table.count).to_contain_text("Questa mano")
    expect(table.seal).to_contain_text("Sigillo verificato")
    log = "\n".join(page.locator("#log li").all_text_contents())
    assert len(re.findall(rf"(Cali|Prendi .+ con) {CARD}\.", log)) == 18
    assert len(re.findall(rf"Il computer (cala|prende .+ con) {CARD}\.", log)) == 18
    assert not re.findall(r"\b(?:the|of|and|you)\b|%", f"{log} {page.locator('body').inner_text()}", re.IGNORECASE)
    assert page.evaluate("document.documentElement.scrollWidth") == 360
