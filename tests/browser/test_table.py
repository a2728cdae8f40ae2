"""How the table looks and answers, on stacked decks."""

import json

import pytest
from playwright.sync_api import expect

from tests.support import layout
from tests.support.client import full_room, play_hand
from tests.support.table_page import BRISCOLA, SPIZZICHINO, TEN_ON_THE_TABLE, TablePage, stacked_room

CHOICES = ("scopa", "JH 6D 2S KS KC KD AD 5C 7H 3H", [])
PHONES = [(390, 844), (360, 640), (844, 390)]
SMALL_PHONES = [(375, 553), (320, 568), (568, 280), (667, 331)]

MEASURE = """() => {
  const page = document.documentElement;
  const shown = (selector) => [...document.querySelectorAll(selector)]
    .filter((each) => each.checkVisibility({visibilityProperty: true}));
  const box = (each) => each.getBoundingClientRect();
  const isCovered = (each) => {
    each.scrollIntoView({block: "center"});
    const {x, y, width, height} = box(each);
    return !each.contains(document.elementFromPoint(x + width / 2, y + height / 2));
  };
  const names = (elements) => elements.map((each) => each.ariaLabel ?? each.textContent);
  return {
    wider: page.scrollWidth > innerWidth,
    taller: page.scrollHeight > innerHeight,
    small: names(shown("button, a").filter((each) => Math.min(box(each).width, box(each).height) < 43.9)),
    spilling: names(shown(".plate, .status, .note").filter((each) => each.scrollHeight > each.clientHeight + 2)),
    covered: names(shown("button, a, .news, .prompt, .stats, .ranks").filter(isCovered)),
  };
}"""


def at(server, new_page, deal, options=None, **preferences):
    host, guest = stacked_room(server, *deal)
    table = TablePage(new_page(**options or {}), **preferences).sit_as(host)
    return table.wait_for_turn(), guest


def raise_card(table, card):
    # The first taps after a card arrives are ignored on purpose.
    while "raised" not in table.card(card).get_attribute("class"):
        table.card(card).tap()


def lose_moves(socket):
    upstream = socket.connect_to_server()
    socket.on_message(lambda text: json.loads(text)["type"] == "move" or upstream.send(text))


def assert_fits(table):
    def measure(width, height):
        table.page.set_viewport_size({"width": width, "height": height})
        return table.page.evaluate(MEASURE)

    fine = {"wider": False, "taller": False, "small": [], "spilling": [], "covered": []}
    for size in [*PHONES, (1280, 800)]:
        assert measure(*size) == fine, size
    assert measure(320, 256) | {"taller": False} == fine
    table.page.evaluate("document.documentElement.style.fontSize = '200%'")
    assert measure(320, 640) | {"taller": False} == fine
    table.page.evaluate("document.documentElement.style.fontSize = ''")
    measure(*PHONES[0])


@pytest.mark.parametrize("deal", [SPIZZICHINO, BRISCOLA, TEN_ON_THE_TABLE], ids=lambda deal: deal[0])
def test_the_board_and_the_count_fit_every_screen_and_pass_axe(server, new_page, deal):
    host, guest = stacked_room(server, *deal)
    table = TablePage(new_page()).sit_as(host).wait_for_turn()
    expect(table.page.get_by_role("note")).to_be_visible()
    assert len(table.cards("table")) == (10 if deal is TEN_ON_THE_TABLE else 0)
    assert_fits(table)
    assert table.violations() == []

    seats = [host.connect(), guest.connect()]
    play_hand(seats)
    expect(table.count).to_be_visible()
    if deal is not BRISCOLA:  # its count is the same panel, with fewer rows
        assert_fits(table)
        assert table.violations() == []
    for seat in seats:
        seat.close()


def assert_all_in_sight(page):
    for width, height in SMALL_PHONES:
        page.set_viewport_size({"width": width, "height": height})
        assert page.evaluate(layout.TABLE) + page.evaluate(layout.ANY_PAGE) == [], (width, height)


@pytest.mark.parametrize("deal", [SPIZZICHINO, BRISCOLA, TEN_ON_THE_TABLE], ids=lambda deal: deal[0])
def test_the_board_is_all_in_sight_on_the_smallest_phones(server, new_page, deal):
    host, guest = stacked_room(server, *deal)
    table = TablePage(new_page(locale="it-IT")).hurried().sit_as(host).wait_for_turn()
    assert_all_in_sight(table.page)
    if deal is SPIZZICHINO:  # its declarations make the plates taller
        seats = [host.connect(), guest.connect()]
        play_hand(seats)
        expect(table.count).to_be_visible()
        assert_all_in_sight(table.page)
        for seat in seats:
            seat.close()


def test_the_longest_count_keeps_its_total_and_seal_in_sight(server, new_page):
    visitors = full_room(server.url, game="scopa", napola="on", re_bello="on", target=21)
    table = TablePage(new_page(locale="it-IT")).hurried().sit_as(visitors[0])
    seats = [visitor.connect() for visitor in visitors]
    play_hand(seats)
    expect(table.seal).to_be_visible()
    assert_all_in_sight(table.page)
    assert table.violations() == []
    for seat in seats:
        seat.close()


def test_the_automatic_dark_theme_of_chrome_changes_nothing(server, new_page):
    table, _ = at(server, new_page, BRISCOLA, {"color_scheme": "dark"})
    light = table.prompt.screenshot()
    table.page.context.new_cdp_session(table.page).send("Emulation.setAutoDarkModeOverride", {"enabled": True})
    assert table.prompt.screenshot() == light


def test_the_board_says_what_is_known_and_what_is_forbidden(server, new_page):
    table, _ = at(server, new_page, SPIZZICHINO)
    assert table.cards("hand-top") == ["3H", "2C", "AC"]
    expect(table.page.locator('[data-zone="hand-top"] .card:not([data-card], [aria-label])')).to_have_count(6)
    assert table.cards("pile-them") == ["4C", "3C"]
    expect(table.card("KS")).to_have_accessible_name(
        "king of spades, just drawn, seen by the other player, You hold hearts, so you must follow."
    )
    expect(table.page.locator(".plate.top")).to_contain_text("Away")
    expect(table.page.locator(".plate.bottom dd")).to_have_text(["0", "3", "3"])
    expect(table.page.locator(".stock .size")).to_have_text("18")

    table.card("KS").click(force=True)
    expect(table.prompt).to_have_text("You hold hearts, so you must follow.")
    assert table.cards("played-bottom") == []


def test_a_tap_raises_and_a_second_plays_unless_one_tap_is_chosen(server, new_page):
    table, guest = at(server, new_page, BRISCOLA, {"has_touch": True})
    first, second, _ = table.cards()
    raise_card(table, first)
    raise_card(table, second)
    expect(table.page.locator(".raised")).to_have_count(1)
    assert len(table.cards()) == 3
    table.card(second).tap()
    assert table.cards("played-bottom") == [second]

    table.menu("Settings")
    table.page.get_by_label("Play a card with one tap").check()
    table.page.keyboard.press("Escape")
    seat = guest.connect()
    while seat.until(lambda now: now["hand"]["moves"] > 4)["legal"]:
        seat.step()
    seat.close()
    table.wait_for_turn()
    while table.card(first, "hand-bottom").count():
        table.card(first).tap()
        expect(table.page.locator(".raised")).to_have_count(0)


def test_scopa_shows_what_a_card_takes_and_asks_only_when_there_is_a_choice(server, new_page):
    table, guest = at(server, new_page, CHOICES)
    lit, choices = table.page.locator('[data-zone="table"] .lit'), table.page.locator(".choices button")
    table.card("6D").hover()
    assert [card.get_attribute("data-card") for card in lit.all()] == ["AD", "5C"]
    expect(choices).to_have_count(0)

    table.card("JH").click()
    expect(choices).to_have_count(2)
    assert table.violations() == []
    table.card("7H").click()
    table.card("5C").click()
    expect(table.prompt).to_have_text("The cards taken must add up to the card played.")
    table.card("5C").click()
    table.card("3H").click()
    expect(table.card("JH", "pile-us")).to_be_visible()
    assert table.cards("table") == ["AD", "7H"]
    assert guest.connect().snapshot["view"]["board"]["log"][0]["move"] == "JHx3H+5C"


def test_scopa_explains_a_refused_group_and_shows_a_capture_before_it_leaves(server, new_page):
    deal = ("scopa", "6D 5S 3S 6H KC KD 2S 4H 6C KH", [])
    table, guest = at(
        server, new_page, deal, {"reduced_motion": "no-preference", "has_touch": True}, pace="slow", sound=True
    )
    table.page.wait_for_function("() => document.getAnimations().length === 0")
    raise_card(table, "6D")
    table.card("2S").click()
    table.card("4H").click()
    expect(table.prompt).to_have_text("A single card of that value must be taken.")
    table.card("6C").click()
    expect(table.card("6D", "pile-us")).to_be_visible()

    table.page.evaluate("""() => {
      window.sights = new Set();
      const cards = (marks) => [...document.querySelectorAll(`[data-zone=table] ${marks}`)].map((c) => c.dataset.card);
      new MutationObserver(() => sights.add(`${cards(".capturing")} on ${cards(".lit")}`))
        .observe(document.querySelector("[data-zone=table]"), {childList: true});
    }""")
    seat = guest.connect()
    seat.send("move", **seat.move_fields("6Hx2S+4H"))
    expect(table.card("6H", "pile-them")).to_be_visible()
    seat.close()
    assert "6H on 2S,4H" in table.page.evaluate("[...sights]")


def test_settings_rules_and_notes(server, new_page):
    table, _ = at(server, new_page, SPIZZICHINO)
    page = table.page
    expect(page.get_by_role("note")).to_contain_text("Follow the suit led")
    page.get_by_role("button", name="Dismiss this note").click()
    expect(page.get_by_role("note")).to_have_count(0)

    table.menu("Settings")
    page.get_by_role("radio", name="Neapolitan").check()
    page.get_by_label("Letter keys").uncheck()
    assert table.violations() == []
    page.get_by_label("High contrast").check()
    page.reload()
    expect(table.card("AH")).to_have_accessible_name("ace of cups, seen by the other player")
    expect(page.locator("html")).to_have_attribute("data-contrast", "high")
    expect(page.get_by_role("note")).to_contain_text("a buongioco")
    page.keyboard.press("m")
    expect(page.get_by_role("dialog")).to_have_count(0)

    page.get_by_role("button", name="Rules").click()
    expect(page.get_by_role("dialog", name="Rules")).to_contain_text("napoletana")
    assert table.violations() == []
    page.keyboard.press("Escape")
    page.get_by_role("button", name="Menu").click()
    assert table.violations() == []


def test_the_sponsor_line_shows_only_between_hands_and_changes_at_an_open_table(server, new_page):
    table = TablePage(new_page()).play_computer(server.url)
    server.sql("INSERT INTO rooms_sponsor (text, url) VALUES ('Bar <b>Sport</b>', 'https://example.org/')")
    try:
        table.resign()
        expect(table.page.locator(".sponsor")).to_have_text("Ad Bar <b>Sport</b>")
    finally:
        server.sql("DELETE FROM rooms_sponsor")
    assert table.violations() == []
    table.next_hand()
    expect(table.page.locator(".sponsor")).to_have_count(0)
    with table.page.expect_response("**/sponsor"):
        table.wait_for_turn().resign()
    expect(table.page.locator(".sponsor")).to_have_count(0)


def test_a_paused_server_a_background_tab_and_a_closed_table(server, new_page):
    host, guest = stacked_room(server, *BRISCOLA)
    table = TablePage(new_page())
    page, sockets, moves, paused = table.page, [], [], False

    def intercept(socket):
        upstream = socket.connect_to_server()
        sockets.append(socket)

        def refuse_moves_while_paused(text):
            is_move = json.loads(text)["type"] == "move"
            moves.extend([text] * is_move)
            if paused and is_move:
                socket.send(json.dumps({"type": "refused", "code": "unavailable", "detail": {}, "of": "move"}))
            else:
                upstream.send(text)

        def keep_up_the_pause(text):
            """The real server's answer to a heartbeat would end it, and no answer would end the connection."""
            socket.send('{"type": "unknown"}' if paused and json.loads(text)["type"] == "pong" else text)

        socket.on_message(refuse_moves_while_paused)
        upstream.on_message(keep_up_the_pause)

    page.route_web_socket("**/socket", intercept)
    page.add_init_script("locks = 0; navigator.wakeLock.request = async () => (locks++, {release: () => locks--})")
    table.sit_as(host).wait_for_turn()
    title = page.title()
    hide = """(value) => {
      Object.defineProperty(document, "hidden", {value, configurable: true});
      document.dispatchEvent(new Event("visibilitychange"));
    }"""
    page.evaluate(hide, True)
    assert title.startswith("● Your turn. Briscola")
    assert page.evaluate("locks") == 0
    page.evaluate(hide, False)
    assert page.evaluate("locks") == 1

    paused = True
    table.play()
    expect(page.locator("#connection")).to_contain_text("Paused")
    assert table.violations() == []
    paused = False
    sockets[-1].send(json.dumps({"type": "pong", "revision": 0, "paused": False}))
    expect(table.prompt).to_have_text("Your friend is away. The table will wait.")
    assert len(moves) > 1
    assert len(set(moves)) == 1

    seat = guest.connect()
    closed = seat.snapshot | {"phase": "closed", "closed": "admin", "revision": 999, "legal": []}
    seat.close()
    sockets[-1].send(json.dumps(closed))
    expect(table.count).to_contain_text("staff have closed this table")
    assert page.evaluate("locks") == 0
    assert table.violations() == []


def test_a_card_in_flight_comes_back_if_the_other_player_has_resigned(server, new_page):
    host, guest = stacked_room(server, *BRISCOLA)
    table = TablePage(new_page())
    table.page.route_web_socket("**/socket", lose_moves)
    table.sit_as(host).play()
    assert len(table.cards()) == 2
    seat = guest.connect()
    seat.send("resign", hand=seat.hand)
    expect(table.count).to_contain_text("Your friend resigned.")
    seat.close()
    assert len(table.cards()) == 3
    assert table.page.locator("#log li", has_text="You play").count() == 2  # those of the stacked tricks


def test_the_log_drops_a_play_that_lost_to_another_tab(server, new_page):
    host, _ = stacked_room(server, *BRISCOLA[:2])
    table = TablePage(new_page())
    table.page.route_web_socket("**/socket", lose_moves)
    table.sit_as(host).wait_for_turn().card("AS").click()
    plays = table.page.locator("#log li", has_text="You play")
    expect(plays).to_have_text(["You play the ace of swords."])
    other_tab = host.connect()
    other_tab.send("move", **other_tab.move_fields("4H"))
    expect(plays).to_have_text(["You play the 4 of cups."])
    other_tab.close()
    assert table.spoken()[-2:] == ["Your move with the ace of swords did not go through.", "You play the 4 of cups."]
    assert table.cards() == ["AS", "KD"]
