"""Tables for four, friends who come and go, strangers and onlookers, in browsers."""

from playwright.sync_api import expect

from tests.support.client import Visitor, full_room, play_moves
from tests.support.server import wait_for
from tests.support.strangers import Stranger
from tests.support.table_page import TablePage


def press(table, name, within=None):
    (within or table.page).get_by_role("button", name=name, exact=True).click()


def test_two_friends_pick_chairs_fill_the_rest_and_go_on_to_another_game(server, new_page):
    anna = TablePage(new_page()).sit_as(Visitor(server.url).open_room(game="briscola-pairs", name="Anna"))
    bruno = TablePage(new_page())
    bruno.page.goto(anna.page.url)
    bruno.page.get_by_label("With Anna as your partner").check()
    bruno.page.get_by_label("Your name").fill("Bruno")
    press(bruno, "Take a seat")
    us = anna.page.get_by_role("group", name="Us")
    expect(us).to_contain_text("Bruno")
    assert anna.violations() == []
    press(bruno, "Sit here", bruno.page.locator('[data-chair="1"]'))
    expect(us).not_to_contain_text("Bruno")
    press(anna, "Swap places")
    press(anna, "Sit here", anna.page.locator('[data-chair="2"]'))
    expect(us).to_contain_text("Bruno")
    for chair in (1, 3):
        press(anna, "Computer", anna.page.locator(f'[data-chair="{chair}"]'))
    for each in (anna, bruno):
        expect(each.hand).to_have_count(3)

    anna.menu("Resign")
    anna.page.get_by_role("dialog").locator(".danger").click()
    press(bruno, "Resign", bruno.page.locator(".proposal"))
    for each in (anna, bruno):
        expect(each.seal).to_have_attribute("data-verdict", "sound")
    press(anna, "Change the game")
    anna.page.get_by_role("combobox", name="Game").select_option(label="Scopone")
    anna.page.get_by_label("Cards in hand").select_option(label="Ten cards")
    assert anna.violations() == []
    press(anna, "Propose this match")
    expect(bruno.page.locator(".proposal")).to_contain_text(
        "Anna proposes another match: Scopone, 21 points, Ten cards."
    )
    press(bruno, "Accept")
    for each in (anna, bruno):
        expect(each.hand).to_have_count(10)


def test_a_host_cuts_ahead_and_comes_back_to_a_hand_a_phrase_and_a_sound_seal(server, new_page):
    anna = TablePage(new_page()).open_room(server.url, "briscola", name="Anna")
    link = anna.page.url
    expect(anna.page.locator(".lobby")).to_be_visible()
    wait_for(lambda: anna.page.wait_for_timeout(20) or anna.snapshot["hand"]["your_cut"])
    context = anna.page.context
    anna.page.close()

    bruno = TablePage(new_page())
    bruno.page.add_init_script("navigator.share = async (data) => { window.shared = data; }")
    expect(bruno.sit(link, "Bruno").hand).to_have_count(3)
    if bruno.snapshot["legal"]:
        bruno.play()
    bruno.menu("Say something")
    press(bruno, "Hello!")
    press(bruno, "Tell them it’s their move")
    assert bruno.page.evaluate("shared") == {"text": "It is your move in our game of Briscola.", "url": link}

    anna = TablePage(context.new_page())
    anna.page.goto(server.url)
    anna.page.get_by_role("link", name="Briscola with Bruno 0–0 Your move").click()
    expect(anna.page.locator(".meanwhile")).to_contain_text("Someone sat down. A new hand was dealt.")
    expect(anna.page.locator(".meanwhile")).to_contain_text("Bruno says: “Hello!”")
    assert anna.page.title().startswith("● Your turn.")
    expect(anna.page.locator("link[rel=icon]")).to_have_attribute("href", f"{server.url}/static/icons/turn.svg")
    anna.resign()
    expect(anna.seal).to_have_attribute("data-verdict", "sound")


def test_fifty_tables_are_listed_with_yours_first(server, new_page):
    page, rooms = new_page(), [Visitor(server.url).open_room(game="scopa") for _ in range(50)]
    Visitor(server.url).sit(rooms[20].code, name="<b>Zoë</b>")
    page.context.add_cookies(
        [{"name": "seat", "value": each.cookies["seat"], "url": f"{server.url}/t/{each.code}/"} for each in rooms]
    )
    TablePage(page, rooms=[f"/t/{each.code}/" for each in rooms])
    page.goto(server.url)
    expect(page.locator(".your-tables a")).to_have_count(50)
    expect(page.locator(".your-tables a").first).to_have_text("Scopa with <b>Zoë</b> 0–0 Your move")


def test_strangers_are_called_from_a_game_against_the_computer_and_can_claim_a_match(serve, new_page):
    server, table = serve(SPIZZICHINO_TURN_SECONDS="2"), TablePage(new_page())
    page = table.page
    page.goto(server.url)
    press(table, "Play someone")
    page.get_by_role("button", name="Briscola For two").click()
    expect(page.get_by_role("status")).to_have_text("Waiting for someone to play Briscola.")
    assert table.violations() == []
    press(table, "Play the computer meanwhile")
    expect(page.locator("#notice .queue-banner")).to_contain_text("Waiting for someone")

    Stranger(server.url).join().wait().go_to_table()
    page.get_by_role("link", name="Go to the table").click()
    expect(page.get_by_role("timer")).to_have_text("0")
    assert table.violations() == []
    press(table, "Claim the match")
    expect(table.count).to_contain_text("ran out of time.")
    expect(page.locator(".queue-banner")).to_have_count(0)


def test_an_onlooker_watches_from_either_side_until_the_link_is_withdrawn(server, new_page):
    host, guest = full_room(server.url, game="briscola", name="Anna")
    seats = [host.connect(), guest.connect()]
    play_moves(seats, 3)
    anna, watcher = TablePage(new_page()).sit_as(host), TablePage(new_page())
    anna.page.get_by_role("button", name="Say something").wait_for()
    anna.menu("Let others watch")
    watcher.page.goto(anna.page.get_by_label("The link to watch").input_value())
    expect(watcher.page.locator(".plate.bottom")).to_contain_text("Anna")
    expect(anna.page.get_by_role("dialog")).to_contain_text("1 person is watching.")
    assert watcher.cards("hand-bottom") == []
    watcher.page.get_by_label("Where you stand").select_option(index=1)
    expect(watcher.page.locator(".plate.top")).to_contain_text("Anna")
    assert watcher.violations() == []

    seats[1].send("resign", hand=1)
    expect(watcher.count).to_contain_text("Anna wins the match")
    expect(watcher.count.get_by_role("link", name="Review")).to_be_visible()
    press(anna, "Withdraw the link")
    expect(watcher.page.get_by_role("status")).to_contain_text("withdrawn this link")
