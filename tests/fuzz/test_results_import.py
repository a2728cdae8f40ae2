"""Damaged files of results, brought in through the page's own file chooser."""

import json

from playwright.sync_api import expect

from tests.support.fuzzing import damaged, garbled

TRIES = 80
BRING_IN = """async (bytes) => {
  const [chooser, news, files] = [document.getElementById("file"), document.getElementById("news"), new DataTransfer()];
  const said = new Promise((resolve) => new MutationObserver(resolve).observe(news, {childList: true}));
  files.items.add(new File([new Uint8Array(bytes)], "results.json"));
  chooser.files = files.files;
  chooser.dispatchEvent(new Event("change"));
  await said;
  return [news.textContent, localStorage.getItem("spizzichino.results"), document.getElementById("results").innerHTML];
}"""


def results(number, **hand):
    about = {"id": f"n{number}", "at": 1.7e12 + number, "game": "scopa"}
    return {
        "format": "spizzichino-results-1",
        "matches": [about | {"level": "club", "won": True}],
        "hands": [about | {"margin": -3, "lost": 1.5, "review": "/review/abc/0/"} | hand],
        "days": [f"{2000 + number}-01-02"],
        "puzzles": [{"game": "scopa", "id": str(number)}],
    }


def opened(server, new_page):
    page = new_page()
    page.goto(f"{server.url}/results/", wait_until="networkidle")
    page.get_by_label("Keep my results on this device").check()
    return page


def identities(stored):
    lists = json.loads(stored)
    return {
        (name, str(each if name == "days" else (each["game"], each["id"])))
        for name in list(lists)[1:]
        for each in lists[name]
    }


def test_a_file_is_added_whole_or_refused_with_a_cause_and_nothing_kept_is_lost(server, dice, new_page):
    page = opened(server, new_page)
    files = [json.dumps(results(0)).encode(), json.dumps(results(1, game="constructor")).encode()]
    for number in range(2, TRIES):
        good = results(number)
        is_garbled = dice.random() < 0.2
        files.append(
            garbled(dice, json.dumps(good).encode()) if is_garbled else json.dumps(damaged(dice, good)).encode()
        )
    kept, added = None, 0
    for file in files:
        before, (news, kept, shown) = kept, page.evaluate(BRING_IN, list(file))
        if "were added" in news:
            added += 1
            assert identities(kept) >= identities(before or kept), file
        else:
            assert ("damaged at" in news or "not a whole file" in news, kept) == (True, before), file
        assert not [word for word in ("NaN", "undefined", "Invalid Date", "native code") if word in shown], file
    assert 2 < added < TRIES / 2


def test_a_link_that_leads_nowhere_does_not_keep_older_hands_from_being_judged(server, new_page):
    page = opened(server, new_page)
    page.route("**/review/older/0/lost", lambda route: route.fulfill(json={"lost": 7}))
    for file in (results(1, lost=None, review="/review/older/0/"), results(2, lost=None)):
        page.evaluate(BRING_IN, list(json.dumps(file).encode()))
    page.reload()
    expect(page.locator(".recent a").last).to_contain_text("7 lost by your moves")
