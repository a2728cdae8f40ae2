"""The browser's own check of a sealed deal."""

import json
import random

from playwright.sync_api import expect

from game.rules import GAMES
from game.rules.seal import commitment, sealed_deck
from tests.support.browser import INSECURE_HOST
from tests.support.table_page import TablePage

SOUND = "Seal checked: the deal was not changed."


def test_the_shuffle_is_the_servers(server, new_page):
    dice = random.Random(1)
    cases = [(game, dice.randbytes(32), [dice.randbytes(16).hex(), ""]) for game in [*GAMES] * 5]
    scopa, cuts = GAMES["scopa"], ["", ""]
    never_redeals = type("Lenient", (type(scopa),), {"accepts": lambda self, deck, options: True})()
    secrets = iter(lambda: dice.randbytes(32), None)
    redealt = next(each for each in secrets if not scopa.accepts(sealed_deck(never_redeals, each, cuts, {}), {}))
    cases.append(("scopa", redealt, cuts))
    page = new_page()
    page.goto(f"{server.url}/robots.txt")
    found = page.evaluate(
        """async (cases) => {
          const { commitment, sealedDeck } = await import("/static/js/seal/deck.js");
          return Promise.all(cases.map(async (each) => [commitment(each[1]), await sealedDeck(...each)]));
        }""",
        [[game, secret.hex(), cuts, GAMES[game].default_options] for game, secret, cuts in cases],
    )
    assert found == [
        [commitment(secret), list(sealed_deck(GAMES[game], secret, cuts, GAMES[game].default_options))]
        for game, secret, cuts in cases
    ]


def test_it_is_checked_on_plain_http_by_any_tab_of_the_browser_that_cut(server, new_page):
    table = TablePage(new_page()).play_computer(server.url.replace("127.0.0.1", INSECURE_HOST))
    assert table.page.evaluate("[isSecureContext, typeof crypto.subtle]") == [False, "undefined"]
    table.play()
    table.wait_for_turn().resign()
    expect(table.seal).to_have_text(SOUND)

    other_tab = TablePage(table.page.context.new_page())
    other_tab.page.goto(table.page.url)
    expect(other_tab.seal).to_have_text(SOUND)

    elsewhere = TablePage(new_page())
    elsewhere.page.context.add_cookies(table.page.context.cookies())
    elsewhere.page.goto(table.page.url)
    expect(elsewhere.seal).to_have_text("Seal not checked on this device.")


def other_secret(snapshot):
    if seal := snapshot["hand"]["seal"]:
        seal.update(secret="ab" * 32, hash=commitment(b"\xab" * 32))


def cut_for_the_computer(snapshot):
    if seal := snapshot["hand"]["seal"]:
        seal["cuts"][1 - snapshot["you"]] = "0" * 32


def other_dealer(snapshot):
    if snapshot["view"]:
        snapshot["hand"]["dealer"] ^= 1


def other_card(snapshot):
    if view := snapshot["view"]:
        view["board"]["face_up"] = [next(card for card in ("4S", "5S") if card not in view["board"]["face_up"])]


def test_a_tampered_deal_is_called_broken(server, new_page):
    lies = {
        other_secret: "the secret is not the one promised",
        cut_for_the_computer: "the cuts were changed",
        other_dealer: "the dealer was changed",
        other_card: "the cards were not those sealed",
    }
    table = TablePage(new_page())
    lie = None

    def intercept(socket):
        def tamper(text):
            message = json.loads(text)
            if message["type"] == "snapshot" and lie:
                lie(message)
            socket.send(json.dumps(message))

        socket.connect_to_server().on_message(tamper)

    table.page.route_web_socket("**/socket", intercept)
    for lie in lies:
        if lie is other_secret:
            table.play_computer(server.url, "briscola")
        else:
            table.next_hand()
        table.wait_for_turn().resign()
        expect(table.seal).to_have_text(f"Broken seal: {lies[lie]}.")
    assert table.violations() == []


def test_a_room_restored_to_before_its_deal_forgets_the_hand_that_was_undone(server, new_page):
    page = new_page()
    page.goto(server.url)
    changed = page.evaluate("""async () => {
      const { Witness } = await import("/static/js/seal/witness.js");
      const players = [{ chair: 0 }, { chair: 1 }];
      const see = (phase, hash, your_cut) => new Witness("CODE").see({
        phase, players, you: 0, hand: { number: 1, dealer: 1, hash, your_cut, has_cut: [Boolean(your_cut), false] },
      });
      see("cutting", "old", see("waiting", "old", null));
      see("cutting", "new", see("waiting", "new", null));
      const { changed, ours } = new Witness("CODE").testimony(1);
      return [changed ?? null, ours];
    }""")
    assert changed == [None, True]
