"""Two people at one table, each in a browser of their own."""

import re

from playwright.sync_api import expect

from tests.support.browser import INSECURE_HOST
from tests.support.client import Visitor
from tests.support.server import wait_for
from tests.support.table_page import TablePage

HOSTILE = "<img src=x onerror=x()>"


def button(table, name):
    return table.page.get_by_role("button", name=name, exact=True)


def other_plate(table):
    return table.page.locator(".plate.top")


def dealt(table):
    expect(table.hand).to_have_count(3)
    return table.cards()


def test_a_room_from_the_lobby_to_a_rematch(server, new_page):
    anna = TablePage(new_page(permissions=["clipboard-read", "clipboard-write"]))
    fetched = []
    anna.page.on("request", lambda request: fetched.append(request.url))
    anna.sit_as(Visitor(server.url).open_room(game="briscola", name="Anna", target=3, coach="on"))
    lobby = anna.page.get_by_role("region", name="Invite a friend")
    expect(lobby.get_by_role("listitem")).to_have_text(["Best of five", "Coach allowed", "No voice chat"])
    expect(lobby).to_contain_text("This link works only on this computer.")
    expect(lobby.locator(".code")).to_have_text(anna.code)
    assert lobby.get_by_role("img", name="QR code").evaluate("picture => picture.decode().then(() => true)")
    button(anna, "Copy link").click()
    expect(lobby.get_by_role("status")).to_have_text("Link copied.")
    assert anna.violations() == []

    guest = TablePage(new_page()).sit(anna.page.evaluate("navigator.clipboard.readText()"), HOSTILE)
    assert set(dealt(anna)).isdisjoint(dealt(guest))
    assert f"{HOSTILE} has sat down." in anna.spoken()
    for each in (anna, guest):
        expect(each.page.get_by_role("banner")).to_contain_text("Coach allowed")

    button(guest, "Say something").click()
    assert guest.violations() == []
    button(guest, "Good luck!").click()
    expect(other_plate(anna).locator(".bubble")).to_have_text("Good luck!")
    expect(anna.page.locator("#speech")).to_contain_text(f"{HOSTILE} says: “Good luck!”")
    expect(other_plate(anna).locator(".name")).to_have_text(HOSTILE)
    expect(anna.page.locator('img[src="x"]')).to_have_count(0)

    # A second tab holds the same seat, and a card played in one leaves the hand in both.
    mover, waiter = sorted((anna, guest), key=lambda each: not each.snapshot["legal"])
    tab = TablePage(mover.page.context.new_page())
    tab.page.goto(mover.page.url)
    assert dealt(tab) == mover.cards()
    tab.play()
    expect(mover.hand).to_have_count(2)
    tab.page.close()
    expect(waiter.playable).to_have_count(3)
    expect(other_plate(waiter)).not_to_contain_text("Away")

    guest.resign()
    expect(anna.count).to_contain_text(f"{HOSTILE} resigned.")
    button(anna, "Play again").click()
    expect(guest.count).to_contain_text("Anna is ready.")
    guest.next_hand()
    expect(other_plate(guest)).to_contain_text("Wins: 1")
    expect(other_plate(anna)).to_contain_text("Wins: 0")
    assert len(dealt(anna)) == 3
    assert [url for url in fetched if "/room/" in url and "/voice/" in url] == []
    assert [url for url in fetched if not url.removeprefix("blob:").startswith(server.url)] == []


def test_the_link_is_copied_and_shared_on_a_home_network(server, new_page):
    page = new_page()
    page.add_init_script("""
      navigator.share = async (data) => { window.shared = data; };
      addEventListener("copy", ({target}) => {
        window.copied = target.value.slice(target.selectionStart, target.selectionEnd);
      });
    """)
    host = Visitor(server.url).open_room(game="scopa", napola="on")
    host.url = server.url.replace("127.0.0.1", INSECURE_HOST)
    anna = TablePage(page).sit_as(host)
    button(anna, "Copy link").click()
    expect(page.locator(".lobby").get_by_role("status")).to_have_text("Link copied.")
    assert page.evaluate("[navigator.clipboard, copied]") == [None, page.url]
    button(anna, "Send the link").click()
    assert page.evaluate("shared") == {"text": "Come and play Scopa with me.", "url": page.url}
    expect(page.locator(".lobby")).to_contain_text("Napola")
    expect(page.locator(".lobby")).not_to_contain_text("only on this computer")

    page.set_viewport_size({"width": 320, "height": 640})
    assert page.evaluate("document.documentElement.scrollWidth") == 320


def test_every_way_back_into_a_seat(server, new_page):
    host = Visitor(server.url).open_room(game="briscola", name="Anna")
    guest = Visitor(server.url).sit(host.code, name="Bruno")
    socket = guest.connect()
    socket.step()
    anna = TablePage(new_page()).sit_as(host)
    dealt(anna)
    socket.close()
    expect(other_plate(anna)).to_contain_text("Away")
    expect(anna.page.locator("#speech")).to_contain_text("Bruno is away.")
    gone = "log_id = (SELECT log_id FROM rooms_listing WHERE code = ?) AND sockets = 0"
    backdate = f"UPDATE rooms_presence SET changed_at = changed_at - 300 WHERE {gone} RETURNING chair"
    wait_for(lambda: server.sql(backdate, anna.code))

    stranger = Visitor(server.url)
    stranger.post(f"/t/{anna.code}/knock")
    knock = anna.page.locator(".knock")
    expect(knock).to_contain_text("voids this hand")
    assert anna.violations() == []
    button(anna, "Refuse").click()
    expect(knock).to_be_empty()
    assert (stranger.door(anna.code), anna.snapshot["hand"]["number"]) == ("full", 1)

    again = TablePage(new_page())
    again.page.goto(anna.page.url)
    button(again, "Ask to be let back in").click()
    button(anna, "Let them back in").click()
    dealt(again)
    assert again.snapshot["hand"]["number"] == 2
    expect(other_plate(anna)).to_contain_text("Let back in 1 time")
    expect(again.page.locator(".plate.bottom")).to_contain_text("Let back in 1 time")
    expect(anna.page.locator("#speech")).to_contain_text(re.compile("Bruno was let back in.*Bruno is back."))

    bruno = TablePage(new_page())
    bruno.page.context.add_cookies([{"name": "seat", "value": guest.cookies["seat"], "url": anna.page.url}])
    bruno.page.goto(anna.page.url)
    button(bruno, "Take it back, and ask for a fresh deal").click()
    dealt(bruno)
    assert bruno.snapshot["hand"]["number"] == 2
    button(anna, "Deal afresh").click()
    expect(bruno.page.locator("#log")).to_contain_text("The last hand was void")
    expect(again.count).to_contain_text("You are no longer at this table")
    expect(other_plate(anna)).to_contain_text("Let back in 1 time")

    anna.menu("Continue on another device")
    private_link = anna.page.get_by_role("textbox", name="Your private link").input_value()
    assert anna.violations() == []
    again.page.goto(private_link)
    button(again, "Continue on this device").click()
    assert dealt(again) == dealt(anna)
    assert again.page.url == anna.page.url != private_link
