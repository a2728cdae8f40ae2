"""The games in pairs and Pizzichino on the board, and a game that the board has never heard of."""

import json
import re
import sys

import pytest
from playwright.sync_api import expect

from game.rules import GAMES
from tests.support import layout
from tests.support.browser import DESKTOP
from tests.support.client import Visitor, play_hand, play_until
from tests.support.server import ROOT, wait_for
from tests.support.table_page import TablePage, stacked_room

SOUND = "Seal checked: the deal was not changed."

# The host holds one heart. The guest at the left has a napoletana, and takes the first trick.
TRESSETTE = ("tressette", "4H 4S 5S 6S 7S 5H 6H 4C 5C 6C 7H JH 7C JC QC 3H 2H AH 4D 5D JS QS KS 6D 7D")
TRICK_IN_PLAY = (*TRESSETTE, ["4H!volo", "5H", "7H", "3H", "2H!busso"])
# Laid down from high to low, no card can capture.
CROWDED_SCOPONE = (
    "scopone",
    "KS 6S 2S 4C 4D QS 5S AS 5C 5D JS 4S KH 6C 6D 7S 3S QH 7C 7D",
    ["KS", "QS", "JS", "7S", "6S", "5S", "4S", "3S"],
)
# The host's packets are 3H AS 5C 2D KD and KH QH JH 7H 6H. The guest takes the first trick.
PIZZICHINO = (
    "pizzichino",
    "4S 5S 6S 7S JS 3C 2C AC 4C 6C QS KS 4H 5H 4D 7C JC QC KC 5D 3H AS 5C 2D KD 6D 7D JD QD 3S KH QH JH 7H 6H",
)


def at(server, new_page, deal, options=None, **fields):
    host, *others = stacked_room(server, *deal, **fields)
    return TablePage(new_page(**options or {})).hurried().sit_as(host).wait_for_turn(), [host, *others]


@pytest.mark.parametrize(
    ("game", "options"),
    [("tressette", {}), ("scopone", {"cards": 10}), ("scopa-pairs", {}), ("briscola-pairs", {}), ("pizzichino", {})],
)
def test_a_hand_against_computers_to_its_count_and_seal(server, new_page, game, options):
    table = TablePage(new_page()).hurried().play_computer(server.url, game, **options).play_hand()
    expect(table.seal).to_have_text(SOUND)
    now = table.snapshot
    points = [str(now["count"]["points"][(now["you"] + step) % 2]) for step in (0, 1)]
    expect(table.count.locator(".sum td")).to_have_text(points)
    if GAMES[game].seats == 4:
        expect(table.count.get_by_role("columnheader")).to_have_text(["Us", "Them"])
        named = set(re.findall(r"Computer \d \(\w+\)", " ".join(table.page.locator("#log li").all_text_contents())))
        assert named == {"Computer 2 (opponent)", "Computer 3 (partner)", "Computer 4 (opponent)"}
    assert table.violations() == []


@pytest.mark.parametrize(
    ("deal", "fields"),
    [(TRICK_IN_PLAY, {}), (CROWDED_SCOPONE, {"cards": 10}), (PIZZICHINO, {})],
    ids=["tressette", "scopone", "pizzichino"],
)
def test_the_fullest_boards_fit_a_phone_and_pass_axe(server, new_page, deal, fields):
    table, _ = at(server, new_page, deal, {"locale": "it-IT"}, **fields)
    assert len(table.cards("table")) == (8 if deal is CROWDED_SCOPONE else 0)
    for width, height in [(1280, 800), (844, 390), (320, 568), (390, 844), (360, 640)]:
        table.page.set_viewport_size({"width": width, "height": height})
        assert table.page.evaluate(layout.TABLE) + table.page.evaluate(layout.ANY_PAGE) == [], (width, height)
    assert min(button.bounding_box()["width"] for button in table.page.locator("button.card").all()) >= 43.9
    assert table.violations() == []


def test_a_call_by_keyboard_and_ear(server, new_page):
    table, visitors = at(server, new_page, TRESSETTE)
    page = table.page
    table.hand.first.focus()
    while not page.locator(".calls :focus").count():
        page.keyboard.press("Shift+Tab")
    page.keyboard.press("ArrowRight")
    page.keyboard.press("Enter")
    assert table.spoken()[-1] == "Volo: this is my last card of the suit."
    expect(table.card("4S")).to_have_accessible_name("4 of spades, Volo is only for your last card of a suit.")
    expect(table.card("4H")).to_be_focused()
    assert table.violations() == []
    page.keyboard.press("Enter")
    assert table.spoken()[-1] == "You play the 4 of hearts. Volo: this is my last card of the suit."

    seats = [visitor.connect() for visitor in visitors[1:]]
    for seat, move in zip(seats[:2], ["5H", "7H"], strict=True):
        seat.until(lambda now: now["legal"])
        seat.send("move", **seat.move_fields(move))
    expect(table.card("7H", "played-top")).to_have_accessible_name("7 of hearts, Player 3 (partner), winning")
    expect(table.card("5H", "played-right")).to_have_accessible_name("5 of hearts, Player 2 (opponent)")
    expect(table.card("4H", "played-bottom")).to_have_accessible_name("4 of hearts, You, led")
    expect(page.locator(".plate.bottom .call")).to_have_text("Volo")
    seats[2].until(lambda now: now["legal"])
    seats[2].step()
    expect(page.locator(".call")).to_have_count(0)
    expect(page.locator(".plate.left")).to_contain_text("a napoletana in hearts")
    for seat in seats:
        seat.close()


def test_a_packets_top_is_played_and_the_honour_under_it_is_plucked(server, new_page):
    table, (_, guest) = at(server, new_page, PIZZICHINO)
    assert {"3H", "AS"} < set(table.cards())
    assert "You pluck the 3 of hearts." in table.spoken()
    expect(table.card("5C", "packet-0-bottom")).to_have_accessible_name("5 of clubs, Your packet: 3 cards")
    table.hand.last.focus()
    table.page.keyboard.press("ArrowRight")
    table.page.keyboard.press("Enter")
    assert (table.cards("played-bottom"), len(table.cards())) == (["5C"], 12)

    table.page.evaluate("""() => {
      const packet = document.querySelector("[data-zone=packet-0-bottom]");
      window.tops = [];
      new MutationObserver(() => tops.push(packet.firstChild?.dataset.card)).observe(packet, {childList: true});
    }""")
    seat = guest.connect()
    seat.until(lambda now: now["legal"])
    seat.send("move", **seat.move_fields("3C"))
    expect(table.card("2D", "hand-bottom")).to_be_visible()
    expect(table.card("KD", "packet-0-bottom")).to_have_accessible_name("king of diamonds, Your packet: 1 card")
    assert list(filter(None, table.page.evaluate("tops"))) == ["2D", "KD"]
    seat.close()


def test_a_partners_last_three_are_shown_and_the_count_says_who_is_awaited(server, new_page):
    visitors = stacked_room(server, "briscola-pairs", "")
    table = TablePage(new_page(viewport=DESKTOP)).hurried().sit_as(visitors[0]).wait_for_turn()
    table.menu("Resign")
    expect(table.page.get_by_role("dialog")).to_contain_text("Your partner, Player 3, must agree.")
    table.page.keyboard.press("Escape")

    seats = [visitor.connect() for visitor in visitors]
    play_until(seats, lambda now: now["hand"]["moves"] == 28)
    expect(table.page.locator('[data-zone="hand-top"] [data-card]')).to_have_count(3)
    assert table.cards("hand-top") == seats[2].snapshot["view"]["hand"]
    tricks = [event["cards"] for event in seats[0].snapshot["view"]["board"]["log"] if event["type"] == "trick"]
    pictures = table.page.locator("#side li card-picture")
    expect(pictures).to_have_count(28)
    assert [each.get_attribute("data-face")[-2:] for each in pictures.all()] == [
        card for each in tricks for card in each
    ]

    play_hand(seats)
    seats[1].send("next", hand=seats[1].hand)
    table.count.get_by_role("button", name="Next hand").click()
    expect(table.count.locator(".readiness")).to_have_text("Player 3 is not ready yet. Player 4 is not ready yet.")
    for seat in seats:
        seat.close()


def test_a_stand_in_keeps_the_persons_name_and_its_empty_cut_passes_the_check(server, new_page):
    table = TablePage(new_page()).open_room(server.url, "tressette")
    friends = [Visitor(server.url).sit(table.code, name=name) for name in ("Bruno", "Carla", "Dino")]
    seats = [friend.connect() for friend in friends[:2]]
    for seat in seats:
        seat.step()
    friends[2].connect().close()
    gone = "log_id = (SELECT log_id FROM rooms_listing WHERE code = ?) AND chair = 3 AND sockets = 0"
    wait_for(
        lambda: server.sql(
            f"UPDATE rooms_presence SET changed_at = changed_at - 300 WHERE {gone} RETURNING 1", table.code
        )
    )
    seats[0].send("computer", chair=3, level="beginner")
    expect(table.page.locator(".plate.left")).to_contain_text(re.compile("Dino.*Computer is playing", re.DOTALL))
    seats[0].until(lambda now: now["view"])
    expect(table.hand).to_have_count(10)
    seats[0].send("resign", hand=seats[0].hand)
    expect(table.seal).to_have_text(SOUND)
    assert table.snapshot["hand"]["seal"]["cuts"].count("") == 1
    for seat in seats:
        seat.close()


def other_top(view):
    turned = next(event for event in view["board"]["log"] if event["type"] == "turn")
    turned["card"] = "3H"  # an honour is plucked, so it is never a top


def other_partner(view):
    view["partner"] = view["board"]["face_up"]  # the turned trump is in no hand yet


@pytest.mark.parametrize(("game", "lie"), [("pizzichino", other_top), ("briscola-pairs", other_partner)])
def test_a_false_packet_or_partner_breaks_the_seal(server, new_page, game, lie):
    def intercept(socket):
        def tamper(text):
            message = json.loads(text)
            if view := message.get("view"):
                lie(view)
            socket.send(json.dumps(message))

        socket.connect_to_server().on_message(tamper)

    table = TablePage(new_page()).hurried()
    table.page.route_web_socket("**/socket", intercept)
    table.play_computer(server.url, game).resign()
    expect(table.seal).to_have_text("Broken seal: the cards were not those sealed.")


def test_a_lost_match_suggests_the_level_below_on_the_same_terms(server, new_page):
    table = TablePage(new_page()).play_computer(server.url, "scopone", level="club", cards=10, napola="on", target=16)
    before = table.snapshot["setup"]
    table.resign()
    with table.page.expect_navigation():
        table.count.get_by_role("button", name="Try Beginner level").click()
    assert table.wait_for_turn().snapshot["setup"] == before | {"level": "beginner"}


def test_a_game_that_only_its_own_files_know(serve, new_page):
    assert not [path for path in (ROOT / "static").rglob("*") if path.is_file() and b"uartet" in path.read_bytes()]
    server = serve((sys.executable, "-m", "tests.support.quartet"), PYTHONPATH=str(ROOT))
    table = TablePage(new_page()).hurried().play_computer(server.url, "quartet", level="club")
    page, dealt = table.page, table.cards()
    expect(page.get_by_role("group", name="You: a spare")).to_be_visible()
    page.get_by_role("button", name="Swap").click()
    table.card(dealt[0]).click()
    expect(page.get_by_role("group", name="You: no spare")).to_be_visible()
    assert len(set(table.wait_for_turn().cards()) - set(dealt)) == 1
    assert f"swap:{dealt[0]}" in [event.get("move") for event in table.snapshot["view"]["board"]["log"]]
    expect(table.play_hand().seal).to_have_text(SOUND)
