import json
import re
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.support.table_page import TablePage

STORED = "localStorage['spizzichino.results']"


def test_the_deal_of_the_day_is_played_compared_and_kept(server, new_page):
    table = TablePage(new_page(permissions=["clipboard-read", "clipboard-write"])).hurried()
    page = table.page
    page.goto(server.url)
    page.get_by_role("main").get_by_role("link", name="Deal of the day").click()
    page.locator("button[value=scopa]").click()
    table.play_hand()
    expect(table.seal).to_have_text("Seal checked. This deal is sealed but not cut.")
    assert table.seal.evaluate("seal => seal.scrollWidth <= seal.clientWidth")
    expect(table.count.get_by_role("button")).to_have_count(0)
    points, you = table.snapshot["count"]["points"], table.snapshot["you"]
    margin = f"{points[you] - points[1 - you]:+}".replace("-", "−").replace("+0", "0")
    table.count.get_by_role("link", name="See how you did").click()
    expect(page.locator(".figures dd").first).to_have_text(margin)
    expect(page.locator(".histogram .own")).to_contain_text("You")
    page.get_by_role("button", name="Share").click()
    expect(page.get_by_role("status")).to_have_text("Copied.")
    line = page.evaluate("navigator.clipboard.readText()")
    words = rf"Scopa, deal of the day, \d+ \w+: me {re.escape(margin)}, the master [+−]?\d+\. And you\? "
    assert re.fullmatch(f"{words}{server.url}/daily/", line)
    assert table.violations() == []
    assert page.evaluate(STORED) is None

    review = page.get_by_role("link", name="Review the hand").get_attribute("href")
    page.go_back()
    table.menu("Settings")
    page.get_by_label("Keep my results on this device").check()
    page.wait_for_function(f'() => /"lost":\\d/.test({STORED})')
    [hand] = json.loads(page.evaluate(STORED))["hands"]
    assert hand["review"] == review
    steps = page.request.get(f"{server.url}{review}analysis").json()["steps"]
    assert hand["lost"] == pytest.approx(
        sum(step["verdict"]["cost"] for step in steps if step["seat"] == you), abs=0.01
    )
    page.goto(f"{server.url}/results/")
    expect(page.locator(".figures dd")).to_have_text(["1", "1", "0"])
    expect(page.get_by_role("link", name=f"Margin {margin}")).to_have_attribute("href", review)


def results(**lists):
    return {"format": "spizzichino-results-1", "matches": [], "hands": [], "days": [], "puzzles": []} | lists


def hand(number, **fields):
    about = {"id": f"h{number}", "at": 1.7e12 + number * 4e7, "game": "briscola"}
    return about | {"margin": 4, "lost": number % 7, "review": "/review/abc/0/"} | fields


def test_results_are_kept_on_request_bounded_exported_imported_and_erased(server, new_page):
    table = TablePage(new_page())
    page = table.page
    solve = """async () => {
      const store = await import(new URL("../results/store.js", document.querySelector("script[type=module]").src));
      store.notePuzzleSolved("scopa", 7);
      return store.solvedPuzzles("scopa");
    }"""

    def bring_in(content):
        text = content if isinstance(content, str) else json.dumps(content)
        page.locator("#file").set_input_files({"name": "r.json", "mimeType": "text/plain", "buffer": text.encode()})

    page.goto(f"{server.url}/results/")
    assert (page.evaluate(solve), page.evaluate(STORED)) == ([], None)
    page.get_by_label("Keep my results on this device").check()
    assert page.evaluate(solve) == page.evaluate(solve) == ["7"]
    table.play_computer(server.url, "scopa").resign()
    page.wait_for_function(f"() => {STORED}.includes('beginner')")
    page.goto(f"{server.url}/results/")
    expect(page.get_by_role("row", name="Scopa")).to_have_text("ScopaBeginner0 of 1")

    days = ["2024-02-28", "2024-02-29", "2024-03-01", "2024-03-03"]
    bring_in("\ufeff" + json.dumps(results(hands=list(map(hand, range(600))), days=days), indent=2))
    expect(page.locator(".figures dd")).to_have_text(["0", "3", "1"])
    expect(page.locator(".recent a")).to_have_count(30)
    expect(page.get_by_role("img", name="Briscola: lately 3 a hand")).to_be_visible()
    kept = page.evaluate(STORED)
    assert [each["id"] for each in json.loads(kept)["hands"]] == [f"h{number}" for number in range(100, 600)]
    for bad, cause in [
        (kept[:-9], "not a whole file of results"),
        (results(hands=[hand(700), hand(701, review="//example.org/")]), "damaged at hands[1].review"),
        ("null", "not a whole file of results"),
        (results(days=["2024-02-30"]), "damaged at days[0]"),
        (results(matches=[None]), "damaged at matches[0].id"),
    ]:
        bring_in(bad)
        expect(page.get_by_role("status")).to_contain_text(cause)
        assert page.evaluate(STORED) == kept
    assert table.violations() == []

    with page.expect_download() as download:
        page.get_by_role("button", name="Export").click()
    page.get_by_role("button", name="Erase").click()
    page.get_by_role("dialog").get_by_role("button", name="Erase").click()
    assert page.evaluate(STORED) is None
    for _ in range(2):
        bring_in(Path(download.value.path()).read_text())
        expect(page.locator(".recent a")).to_have_count(30)
    assert page.evaluate(STORED) == kept
