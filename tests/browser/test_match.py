"""Whole matches against the computer, by clicking."""

import json
import re

import pytest
from playwright.sync_api import expect

from game.rules import GAMES
from game.rules.cards import PACK
from tests.support.table_page import TablePage


def unknown_cards(record, seat):
    """What the seat may not know after each number of moves."""
    game = GAMES[record["game"]]
    states = [game.deal(tuple(record["deck"]), game.parse_options(record["options"]))]
    for move in record["moves"]:
        states.append(game.play(states[-1], move))
    return [
        {*state.stock, *state.hands[1 - seat]} - {*state.board.shown[1 - seat], *state.board.face_up}
        for state in states
    ]


def cards_in(text):
    return set(re.findall(r'(?<=["x+-])[A2-7JQK][SCHD](?=["x+])', text))


def download(table, name):
    with table.page.expect_download() as started:
        table.menu(name)
    return [json.loads(line) for line in started.value.path().read_text().splitlines()]


def play_match(table):
    """Reloads once in mid-hand, and returns the page as it was at each of the player's turns."""
    pages, reloaded = [], False
    while True:
        while not table.wait_for_turn().count.count():
            now = table.snapshot
            board = now["view"]["board"]
            if not reloaded and now["hand"]["moves"] > 4 and board.get("trick", True):
                before = table.cards(), table.cards("played-top"), table.cards("table")
                table.page.reload()
                table.wait_for_turn()
                assert (table.cards(), table.cards("played-top"), table.cards("table")) == before
                reloaded = True
            pages.append((now, table.page.content()))
            table.play()
        expect(table.seal).to_have_text("Seal checked: the deal was not changed.")
        now = table.snapshot
        totals = now["match"]["totals"]
        expect(table.count.locator(".total td")).to_have_text([str(totals[now["you"]]), str(totals[1 - now["you"]])])
        if now["phase"] == "over":
            assert reloaded
            return pages
        table.next_hand()


@pytest.mark.parametrize(("game", "target"), [("spizzichino", 21), ("scopa", 11), ("briscola", 1)])
def test_a_whole_match_with_a_reload_shows_no_hidden_card(server, new_page, game, target):
    table = TablePage(new_page()).hurried().play_computer(server.url, game, target=target, level="club")
    pages = play_match(table)

    last = table.snapshot
    assert max(last["match"]["totals"]) >= target
    winner = "You win" if last["match"]["winner"] == last["you"] else "Computer wins"
    expect(table.count.get_by_role("heading")).to_have_text(f"{winner} the match")
    records = download(table, "Download match")
    assert len(records) == last["hand"]["number"]
    assert download(table, "Download hand") == records[-1:]

    frames = [(frame, json.dumps(frame)) for frame in table.frames if frame["type"] == "snapshot"]
    assert not any(cards_in(json.dumps(frame)) for frame in table.frames if frame["type"] != "snapshot")
    for now, text in frames + pages:
        record = records[now["hand"]["number"] - 1]
        unknown = unknown_cards(record, now["you"])[now["hand"]["moves"]] if now["view"] else set(PACK)
        assert not cards_in(text) & unknown
        assert cards_in(text) >= set(now["view"]["hand"] if now["view"] else ())
        assert (record["seal"]["secret"] in text) == (now["count"] is not None)

    if game == "spizzichino":  # the result panel is the same in every game
        assert table.violations() == []
    table.count.get_by_role("button", name="Play again").click()
    expect(table.count).to_have_count(0)
    assert table.wait_for_turn().snapshot["match"]["number"] == 2
    expect(table.page.locator(".plate", has_text="Wins: 1")).to_have_count(1)


def test_a_card_played_while_the_server_restarts_moves_at_once_and_lands_once(server, new_page):
    table = TablePage(new_page()).play_computer(server.url)
    moves, card = table.snapshot["hand"]["moves"], table.snapshot["legal"][0]
    server.kill()
    try:
        expect(table.page.locator("#connection")).to_have_text("Reconnecting…")
        table.card(card).click()
        assert table.cards("played-bottom") == [card]
    finally:
        server.start()
    expect(table.page.locator("#connection")).to_be_hidden()
    log = table.wait_for_turn().snapshot["view"]["board"]["log"]
    plays = [event["move"] for event in log if event["type"] == "play"]
    assert plays[moves] == card
    assert plays.count(card) == 1
    assert not [frame for frame in table.frames if frame["type"] == "refused"]
    assert table.play()
