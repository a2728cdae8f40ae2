"""When something has stopped, the player is told what, and has a way on."""

import re

from playwright.sync_api import expect

from rooms.live.hub import SOCKETS_A_SEAT
from tests.support.client import Visitor, full_room
from tests.support.server import wait_for
from tests.support.table_page import TablePage

TRANSLATE = """() => {
  const walker = document.createTreeWalker(document.querySelector("#board"), NodeFilter.SHOW_TEXT), nodes = [];
  while (walker.nextNode()) if (walker.currentNode.data.trim()) nodes.push(walker.currentNode);
  for (const node of nodes) node.replaceWith(Object.assign(document.createElement("font"), {textContent: node.data}));
}"""
STAND_IN_SOCKET = """async () => {
  const { Socket } = await import("/static/js/table/socket.js");
  Object.assign(window, { pings: 0, states: [] });
  window.WebSocket = class {
    static OPEN = 1;
    readyState = 1;
    constructor() { window.arrive = () => this.onmessage({ data: '{"type": "snapshot"}' }); }
    send() { pings++; }
    close() {}
  };
  const options = { heartbeat: 5, ping: () => ({}), onMessage() {}, onState: (state) => states.push(state) };
  window.connect = () => void new Socket("/socket", options);
}"""


def test_a_script_that_fails_to_load_offers_a_reload(server, new_page):
    visitor = Visitor(server.url).play_computer(level="beginner")
    table = TablePage(new_page()).sit_as(visitor)
    for script in ("table/zones.js", "games/spizzichino.js", "coach/index.js"):
        table.page.route(f"**/{script}", lambda route: route.abort())
        table.page.reload()
        expect(table.page.get_by_role("alert")).to_contain_text("Part of this page did not load", use_inner_text=True)
        table.page.unroute(f"**/{script}")
    table.page.get_by_role("button", name="Reload").click()
    expect(table.page.get_by_role("button", name="Hint")).to_be_visible()


def test_a_browser_that_is_too_old_is_told_so(server, new_page):
    page = new_page()
    page.add_init_script("delete Array.prototype.toSorted")
    page.goto(server.url)
    page.get_by_role("button", name="Play the computer").first.click()
    page.wait_for_url("**/t/**")
    expect(page.get_by_role("alert")).to_contain_text("This browser is too old", use_inner_text=True)


def test_a_first_hint_asked_for_offline_can_be_asked_for_again(server, new_page):
    table = TablePage(new_page()).play_computer(server.url, "briscola")
    hint = table.page.get_by_role("button", name="Hint")
    expect(hint).to_be_visible()
    table.page.route("**/*", lambda route: route.abort())
    hint.click()
    table.page.get_by_role("dialog", name="Coach").get_by_role("button", name="Close").click()
    table.page.unroute("**/*")
    table.page.keyboard.press("h")
    expect(table.page.get_by_role("note", name="Coach")).to_be_visible()


def test_a_tab_too_many_is_told_why_it_waits(server, new_page):
    visitor = Visitor(server.url).open_room()
    tabs = [visitor.connect() for _ in range(SOCKETS_A_SEAT)]
    page = new_page()
    page.context.add_cookies([{"name": "seat", "value": visitor.cookies["seat"], "url": server.url}])
    page.goto(f"{server.url}/t/{visitor.code}/")
    expect(page.locator("#connection")).to_have_text("This seat is open in too many tabs. Close one.")
    for tab in tabs:
        tab.close()


def test_a_proxy_that_passes_no_websockets_is_named(server, new_page):
    visitor, page = Visitor(server.url).open_room(), new_page()
    page.context.add_cookies([{"name": "seat", "value": visitor.cookies["seat"], "url": server.url}])
    page.route_web_socket("**/socket", lambda socket: socket.close())
    page.goto(f"{server.url}/t/{visitor.code}/")
    expect(page.locator("#connection")).to_contain_text("blocks WebSockets")


def test_no_socket_is_tried_while_the_site_is_down(server, new_page):
    page, sockets, probes = new_page(), [], []
    page.route_web_socket("**/socket", lambda socket: (sockets.append(socket), socket.connect_to_server()))
    TablePage(page).sit_as(Visitor(server.url).open_room())
    expect(page.locator(".lobby")).to_be_visible()
    page.route("**/loading.js", lambda route: (probes.append(route), route.abort()))
    sockets[0].close()
    wait_for(lambda: page.wait_for_timeout(50) or len(probes) > 2)
    assert len(sockets) == 1
    page.unroute("**/loading.js")
    wait_for(lambda: page.wait_for_timeout(50) or len(sockets) == 2)


def test_a_friend_who_has_gone_is_timed_and_the_match_can_end_with_no_loser(server, new_page):
    host, guest = full_room(server.url, game="briscola")
    socket = guest.connect()
    socket.step()
    socket.close()
    gone = "log_id = (SELECT log_id FROM rooms_listing WHERE code = ?) AND sockets = 0"
    wait_for(
        lambda: server.sql(
            f"UPDATE rooms_presence SET changed_at = changed_at - 370 WHERE {gone} RETURNING 1", host.code
        )
    )
    table = TablePage(new_page()).sit_as(host)
    expect(table.page.locator(".absence")).to_contain_text(re.compile("away for 6 minutes.*keeps for 30 days"))
    assert table.violations() == []
    table.page.get_by_role("button", name="End the match").press("Enter")
    table.page.get_by_role("button", name="End with no loser").click()
    expect(table.count).to_contain_text("The match has ended with no loser")
    expect(table.count).to_contain_text("Your friend is away.")


def test_the_board_goes_on_under_a_page_translator(server, new_page):
    table = TablePage(new_page()).play_computer(server.url, "briscola")
    table.page.evaluate(TRANSLATE)
    table.play()
    expect(table.page.locator(".stock .size")).to_have_text("32")


def test_a_double_tap_opens_one_table(server, new_page):
    page, posts = new_page(), []
    page.goto(server.url)
    page.route("**/play/", lambda route: (posts.append(route), route.fulfill(status=204)))
    play = page.get_by_role("button", name="Play the computer").first
    play.click()
    wait_for(lambda: page.wait_for_timeout(50) or posts)
    play.evaluate("button => button.click()")
    page.wait_for_timeout(300)
    assert len(posts) == 1


def test_the_home_page_leads_back_to_every_unfinished_table(server, new_page):
    table, links = TablePage(new_page()), set()
    for _ in range(2):
        links.add(table.open_room(server.url, "scopa").page.url)
        expect(table.page.locator(".lobby")).to_be_visible()
    for _ in range(4):
        links.add(table.play_computer(server.url, "scopa").page.url)
    table.page.goto(server.url)
    expect(table.page.locator(".your-tables a")).to_have_count(6)
    assert set(table.page.locator(".your-tables a").evaluate_all("links => links.map(link => link.href)")) == links


def test_a_page_that_back_brings_out_of_memory_is_loaded_afresh(server, new_page):
    page = new_page()
    page.goto(server.url)
    page.get_by_role("button", name="Play with friends").click()
    with page.expect_navigation():
        page.evaluate("dispatchEvent(new PageTransitionEvent('pageshow', {persisted: true}))")
    expect(page.locator("dialog[open]")).to_have_count(0)


def test_house_rules_are_named_at_home_at_the_table_and_in_the_rules(server, new_page):
    table = TablePage(new_page())
    page = table.page
    page.add_init_script("""localStorage["spizzichino.choices"] = '{"play-scopa.napola": true}'""")
    page.goto(server.url)
    expect(page.locator("#scopa")).to_contain_text("Napola")
    table.play_computer(server.url, "scopa", napola="on")
    expect(page.get_by_role("banner")).to_contain_text("Napola")
    page.get_by_role("button", name="Rules").click()
    expect(page.get_by_role("dialog")).to_contain_text("House rules at this table: Napola.")


def test_a_word_about_waiting_for_ones_turn_goes_when_it_comes(server, new_page):
    visitors = full_room(server.url, game="briscola", coach="on")
    seats = [visitor.connect() for visitor in visitors]
    for seat in seats:
        seat.step()
    seats[0].until(lambda now: now["view"])
    waiter = seats[0].snapshot["you"] ^ 1
    table = TablePage(new_page()).sit_as(visitors[waiter])
    table.page.get_by_role("button", name="Hint").click()
    note = table.page.get_by_role("note", name="Coach")
    expect(note).to_contain_text("Ask for a hint when it is your turn.")
    seats[1 - waiter].step()
    expect(note).to_have_count(0)


def test_a_busy_socket_spares_its_heartbeats_and_a_silent_one_is_given_up(server, new_page):
    page = new_page()
    page.clock.install()
    page.goto(f"{server.url}/privacy/")
    page.evaluate(STAND_IN_SOCKET)
    page.clock.pause_at(page.evaluate("Date.now()") / 1000 + 60)
    page.evaluate("connect()")
    pings = []
    for _ in range(10):
        page.evaluate("arrive()")
        page.clock.run_for(4000)
        pings.append(page.evaluate("pings"))
    assert (pings[6], pings[9]) == (0, 1)
    page.evaluate("arrive()")
    page.clock.run_for(10_000)
    assert page.evaluate("states") == ["open", "reconnecting"]
