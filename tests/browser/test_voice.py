"""Real calls between Chromium's fake microphones, which beep."""

import pytest
from playwright.sync_api import expect

from tests.support.browser import INSECURE_HOST
from tests.support.client import Visitor
from tests.support.server import free_port
from tests.support.staff import TABLES, number_of, signed_in
from tests.support.voice import Caller, coturn

LOSE_EACH_SIGNAL_ONCE = """() => {
  const send = WebSocket.prototype.send;
  spy.lost = new Set();
  WebSocket.prototype.send = function (text) {
    const {type, data} = JSON.parse(text), kind = type === "voice" ? type : data?.proposal?.sdp;
    if (!kind || spy.lost.has(kind)) return send.call(this, text);
    // A description is sent again with each candidate, so all that follows it within a moment is lost too.
    setTimeout(() => spy.lost.add(kind), 300);
  };
}"""
REFUSE_TO_PLAY_ONCE = """player => {
  player.play = () => {
    delete player.play;
    return Promise.reject(new DOMException("", "NotAllowedError"));
  };
}"""


@pytest.fixture
def caller(new_page):
    return lambda: Caller(new_page(permissions=["microphone"]))


def room_for_two(caller, url):
    host = Visitor(url).open_room(game="briscola", name="Anna", voice="on")
    guest = Visitor(url).sit(host.code, name="Bruno")
    return caller().sit_as(host), caller().sit_as(guest)


def test_a_direct_call(server, caller):
    """One pair of browsers goes through it all, since opening them costs more than any step."""
    anna, bruno = room_for_two(caller, server.url)
    join_by_a_tap_each(anna, bruno)
    change_network(anna, bruno)
    mute_and_reload(anna, bruno)
    leave(anna, bruno)
    rejoin_while_signals_are_lost(anna, bruno)
    tab = move_to_a_new_tab(anna, bruno)

    signed_in(server, "change_listing").post(f"{TABLES}{number_of(server, anna.code)}/close/")
    for each in (tab, bruno):
        expect(each.count).to_contain_text("staff have closed this table")
        assert not each.is_recording


def join_by_a_tap_each(anna, bruno):
    expect(anna.button("Join voice chat")).to_be_visible()
    assert anna.times_asked == 0
    anna.join()
    expect(bruno.notice).to_contain_text("Anna is in voice chat.")
    assert bruno.times_asked == 0
    bruno.page.locator("audio").evaluate(REFUSE_TO_PLAY_ONCE)
    bruno.button("Join").click()
    expect(bruno.notice).to_contain_text("This site has no relay")
    assert bruno.times_asked == 0
    bruno.button("Join anyway").click()
    bruno.button("Tap to hear").click()
    assert {anna.hears()["route"], bruno.hears()["route"]} <= {"host", "prflx"}
    anna.page.wait_for_selector('.plate.top [aria-label="Speaking"]')
    assert "Voice chat is connected." in anna.spoken()


def change_network(anna, bruno):
    """On the answering side, which has to ask for the ICE restart."""
    first = anna.hears()
    bruno.page.evaluate("dispatchEvent(new Event('online'))")
    assert anna.hears(after=first)["connections"] == first["connections"]


def mute_and_reload(anna, bruno):
    bruno.button("Mute").click()
    expect(anna.other_mark).to_have_accessible_name("Muted")
    assert not bruno.is_recording
    assert bruno.violations() == []

    bruno.page.reload()
    bruno.hears()
    expect(bruno.button("Mute")).to_have_attribute("aria-pressed", "true")
    assert not bruno.is_recording
    bruno.page.keyboard.press("u")
    anna.hears()


def leave(anna, bruno):
    bruno.button("Leave voice chat").click()
    expect(anna.other_mark).to_have_count(0)
    expect(bruno.button("Join voice chat")).to_be_focused()
    assert not bruno.is_recording
    assert "Bruno has left voice chat." in anna.spoken()


def rejoin_while_signals_are_lost(anna, bruno):
    anna.button("Leave voice chat").click()
    bruno.page.evaluate(LOSE_EACH_SIGNAL_ONCE)
    bruno.join()
    anna.page.evaluate(LOSE_EACH_SIGNAL_ONCE)
    anna.join().hears()
    bruno.hears()
    assert [each.page.evaluate("spy.lost.size") >= 2 for each in (anna, bruno)] == [True, True]


def move_to_a_new_tab(anna, bruno):
    before = bruno.hears()
    tab = Caller(anna.page.context.new_page())
    tab.page.goto(anna.page.url)
    expect(tab.notice).to_contain_text("Bruno is in voice chat.")
    assert tab.times_asked == 0
    tab.join().hears()
    bruno.hears(after=before)
    expect(anna.notice).to_contain_text("moved to your other tab")
    assert not anna.is_recording

    tab.button("Mute").click()
    anna.button("Talk here").click()
    expect(anna.button("Mute")).to_have_attribute("aria-pressed", "true")
    assert not anna.is_recording
    tab.button("Talk here").click()
    expect(tab.button("Mute")).to_have_attribute("aria-pressed", "true")
    assert not tab.is_recording
    return tab


def test_sound_passes_between_all_six_pairs_at_a_table_for_four(server, caller):
    host = Visitor(server.url).open_room(game="briscola-pairs", voice="on")
    people = [host, *(Visitor(server.url).sit(host.code) for _ in range(3))]
    *others, leaver = four = [caller().sit_as(each).join() for each in people]
    for each in four:
        each.hears_people(3)
    for place in ("right", "top", "left"):
        leaver.page.wait_for_selector(f'.plate.{place} [aria-label="Speaking"]')
    leaver.button("Leave voice chat").click()
    for each in others:
        each.hears_people(2)


def test_a_relayed_call(serve, caller, tmp_path):
    port, secret = free_port(), "a secret for this test"
    relay = {"SPIZZICHINO_TURN_URLS": f"turn:127.0.0.1:{port}", "SPIZZICHINO_TURN_SECRET": secret}
    server = serve(SPIZZICHINO_RELAY_ONLY="on", **relay)
    anna, bruno = room_for_two(caller, server.url)

    with coturn(tmp_path, port, "another secret"):
        anna.join()
        bruno.join()
        for each in (anna, bruno):
            expect(each.notice).to_contain_text("no route")
        next(each for each in (anna, bruno) if each.snapshot["legal"]).play()
        expect(anna.page.locator('[data-zone^="played"] [data-card]')).to_have_count(1)

    with coturn(tmp_path, port, secret):
        bruno.button("Leave voice chat").click()
        bruno.join()
        assert [each.hears()["route"] for each in (anna, bruno)] == ["relay", "relay"]
        expect(anna.notice).to_be_empty()

        before = bruno.hears()
        anna.page.reload()
        assert [anna.hears()["route"], bruno.hears(after=before)["route"]] == ["relay", "relay"]

        # An hour on, half of the credentials' life has gone.
        before = bruno.hears()
        bruno.page.evaluate("() => { const now = Date.now; Date.now = () => now() + 3600_000; }")
        after = bruno.hears(after=before)
        assert after["username"] > before["username"]
        assert after["connections"] == before["connections"]

    # The route is cut, and nothing but the silence tells the browsers so.
    with coturn(tmp_path, port, secret):
        bruno.hears(after=after)
        anna.hears()


def test_each_failure_of_the_microphone_is_named(server, new_page):
    anna = Caller(new_page(permissions=[])).sit_as(Visitor(server.url).open_room(voice="on"))
    anna.button("Join voice chat").click()
    anna.button("Join anyway").click()
    expect(anna.notice).to_contain_text("The microphone is blocked.")
    assert anna.violations() == []

    anna.page.context.grant_permissions(["microphone"])
    for failure, words in [("NotFoundError", "No microphone was found."), ("NotReadableError", "Another app may be")]:
        anna.page.evaluate("name => { spy.failure = name; }", failure)
        anna.button("Try again").click()
        expect(anna.notice).to_contain_text(words)

    anna.page.evaluate("spy.failure = null")
    anna.button("Try again").click()
    expect(anna.notice).to_contain_text("Nobody else has joined yet.")

    # Coming back by any way but a reload waits for a tap.
    anna.page.goto(f"{anna.page.url}?again")
    expect(anna.notice).to_contain_text("You were in voice chat")
    assert anna.times_asked == 0
    anna.button("Join again").click()
    expect(anna.button("Mute")).to_be_visible()

    anna.page.evaluate("spy.microphones[0].dispatchEvent(new Event('ended'))")
    expect(anna.notice).to_contain_text("The microphone was disconnected")
    anna.page.evaluate("delete window.RTCPeerConnection")
    anna.button("Try again").click()
    expect(anna.notice).to_contain_text("This browser cannot do voice chat.")


def test_plain_http_says_why_and_odd_signals_do_no_harm(server, new_page):
    host = Visitor(server.url).open_room(game="briscola", voice="on")
    host.url = server.url.replace("127.0.0.1", INSECURE_HOST)
    anna = Caller(new_page()).sit_as(host)
    anna.button("Join voice chat").click()
    expect(anna.notice).to_contain_text("needs an https address")
    anna.button("OK").click()

    guest = Visitor(server.url).sit(anna.code, name="Bruno").connect()
    for data in ({}, {"tab": 5}, {"tab": "x" * 500}, {"tab": "a", "age": "old", "proposal": {"candidates": 7}}):
        guest.send("signal", call="", data=data)
    expect(anna.notice).to_contain_text("Bruno is in voice chat.")
    guest.close()
    expect(anna.notice).to_be_empty()
