from playwright.sync_api import expect

from tests.support.browser import DESKTOP
from tests.support.club import Member
from tests.support.table_page import TablePage


def test_a_tournament_takes_a_phone_from_table_to_table_and_the_projector_follows(server, new_page):
    organiser, phone = TablePage(new_page(viewport=DESKTOP)), TablePage(new_page())
    page = organiser.page
    page.goto(f"{server.url}/evenings/")
    page.get_by_label("Game", exact=True).select_option("briscola")
    page.get_by_role("combobox", name="Match length").select_option(label="One game")
    assert organiser.violations() == []
    page.get_by_role("button", name="Make the evening").click()
    link = page.locator(".link a").inner_text()

    phone.page.goto(link)
    phone.page.get_by_label("Your name").fill("<b>Zoë</b>")
    phone.page.get_by_role("button", name="Enter the evening").click()
    others = [Member(server.url).enter(link, name) for name in ("Ada", "Ugo")]
    chosen = page.get_by_label("A player", exact=True)
    [ugo] = chosen.select_option(label="Ugo")
    others.append(Member(server.url).enter(link, "Pia"))
    expect(chosen).to_contain_text("Pia")
    expect(chosen).to_have_value(ugo)
    expect(page.get_by_role("status")).to_contain_text("4 players so far")
    page.get_by_role("button", name="Start the first round").click()
    expect(page.get_by_role("heading", name="Results")).to_be_visible()
    assert organiser.violations() == []
    page.locator("summary").first.click()
    page.locator(".decision input").first.press("Enter")  # which must award nothing
    page.goto(f"{link}standings")
    expect(page.locator(".winner")).to_have_count(0)
    expect(page.get_by_role("link", name="Watch")).to_have_count(2)

    phone.page.wait_for_url("**/t/**")
    first = phone.page.url
    for member in {each.table(): each for each in others}.values():
        member.connect().send("resign", hand=1)
    phone.page.get_by_role("button", name="Go to the table").click()
    phone.page.wait_for_url(lambda url: url != first)
    expect(phone.page.locator(".plate.bottom")).to_contain_text("<b>Zoë</b>")
    expect(page.get_by_role("row", name="<b>Zoë</b>")).to_contain_text("1/1")
    expect(page.get_by_role("status")).to_contain_text("Round 2 of 2")
    assert organiser.violations() == []
