"""The table as a player meets it in a browser."""

import json
import time

from playwright.sync_api import expect

from game.rules import GAMES
from game.rules.cards import PACK
from tests.support.client import Visitor, full_room
from tests.support.server import ROOT

AXE = ROOT / "node_modules" / "axe-core" / "axe.min.js"
HAND = '[data-zone="hand-bottom"]'
PLAYABLE = f'[data-settled] :is({HAND}, .stack) [aria-disabled="false"]'
COUNT = ".outcome:not([hidden]) section"

# Games, tops of decks and moves, for `stacked_room`.
# The host holds three aces and the guest a napoletana. The guest takes the first trick and leads a heart.
SPIZZICHINO = ("spizzichino", "AS AH AD 4C 5C 3C 2C AC 4H 5H 6H 7S 6S 7D KD QS JS 6D 5D 4D 3H KS", ["4C", "3C", "4H"])
BRISCOLA = ("briscola", "AS 4H KD 3S 7C 2D 5H", ["4H", "7C", "AS", "3S"])
# Laid down from high to low, no card can capture.
TEN_ON_THE_TABLE = ("scopa", "6S 4S 2S 5H 3H AH KC QC JC 7C KD 7D 6D", ["6S", "5H", "4S", "3H", "2S", "AH"])

_SUBMIT = """async ([action, fields]) => {
  const home = location.pathname === "/" ? document
    : new DOMParser().parseFromString(await (await fetch("/")).text(), "text/html");
  const form = Object.assign(document.createElement("form"), {method: "post", action});
  fields.csrfmiddlewaretoken = home.querySelector("[name=csrfmiddlewaretoken]").value;
  for (const [name, value] of Object.entries(fields)) {
    form.append(Object.assign(document.createElement("input"), {name, value}));
  }
  document.body.appendChild(form).submit();
}"""
_PREFER = """for (const [name, value] of Object.entries(%s)) {
  try { localStorage["spizzichino." + name] ??= JSON.stringify(value); } catch {}
}"""


HURRY = """{
  const wait = setTimeout;
  window.setTimeout = (run, delay, ...rest) => wait(run, delay < 650 ? 0 : delay, ...rest);
}"""


def stacked_room(server, game, top, moves=(), **fields):
    """A room's visitors, with a deck that begins with `top` and some moves already made. The host leads."""
    host, guest = full_room(server.url, game=game, **fields)
    others = [Visitor(server.url).sit(host.code) for _ in range(GAMES[game].seats - 2)]
    [(log, last)] = server.sql(
        "SELECT log_id, max(number) FROM game_entry JOIN rooms_listing USING (log_id) WHERE code = ?", host.code
    )
    deck = [*top.split(), *(card for card in PACK if card not in top)]
    changes = [{"kind": "dealt", "first": 0, "deck": deck}, *({"kind": "moved", "move": move} for move in moves)]
    for number, change in enumerate(changes, last + 1):
        row = (log, number, time.time(), json.dumps(change))
        server.sql("INSERT INTO game_entry (log_id, number, at, body) VALUES (?, ?, ?, ?)", *row)
    return host, guest, *others


class TablePage:
    """Make it before the page goes to the table. `frames` is everything that the socket brought."""

    def __init__(self, page, **preferences):
        self.page = page
        self.frames = []
        page.add_init_script(_PREFER % json.dumps({"pace": "fast", "sound": False} | preferences))
        page.on(
            "websocket", lambda socket: socket.on("framereceived", lambda text: self.frames.append(json.loads(text)))
        )
        self.hand = page.locator(f"{HAND} button")
        self.playable = page.locator(PLAYABLE)
        self.count = page.locator(COUNT)
        self.prompt = page.locator(".prompt")
        self.seal = page.locator(".seal[data-verdict]")

    def play_computer(self, url, game="spizzichino", **fields):
        """Opens a computer table, and waits for the player's turn."""
        return self._open(url, "/play/", {"game": game, "level": "beginner"} | fields).wait_for_turn()

    def open_room(self, url, game="spizzichino", **fields):
        return self._open(url, "/rooms/", {"game": game} | fields)

    def sit(self, link, name=""):
        self.page.goto(link)
        self.page.locator("input[name=name]").fill(name)
        self.page.get_by_role("button", name="Take a seat").click()
        self.page.wait_for_selector(".board", state="attached")
        return self

    def sit_as(self, visitor):
        """Takes over the seat of a visitor without a browser."""
        cookies = [{"name": name, "value": value, "url": visitor.url} for name, value in visitor.cookies.items()]
        self.page.context.add_cookies(cookies)
        self.page.goto(f"{visitor.url}/t/{visitor.code}/")
        self.page.wait_for_selector(".board", state="attached")
        return self

    def hurried(self):
        """Drops the pauses in which a player watches the cards, for tests that play whole hands."""
        self.page.add_init_script(HURRY)
        return self

    def _open(self, url, action, fields):
        self.page.goto(f"{url}/robots.txt")  # any page of the site will do, and this one costs nothing to draw
        return self.submit(action, fields)

    def submit(self, action, fields):
        """Sends one of the home page's forms from the page that is open, and waits for the board."""
        with self.page.expect_navigation():
            self.page.evaluate(_SUBMIT, [action, fields])
        self.page.wait_for_selector(".board", state="attached")
        return self

    @property
    def code(self):
        return self.page.url.split("/")[4]

    @property
    def snapshot(self):
        return next(frame for frame in reversed(self.frames) if frame["type"] == "snapshot")

    def card(self, card, zone=None):
        return self.page.locator(f'[data-zone="{zone}"] [data-card="{card}"]' if zone else f'[data-card="{card}"]')

    def cards(self, zone="hand-bottom"):
        script = "zone => [...zone.querySelectorAll('[data-card]')].map(card => card.dataset.card)"
        return self.page.locator(f'[data-zone="{zone}"]').evaluate(script)

    def spoken(self):
        return self.page.locator("#speech p").all_text_contents()

    def wait_for_turn(self):
        """Waits until there is a card to play, or the hand is over."""
        script = "selector => document.querySelector(selector) !== null"
        self.page.wait_for_function(script, arg=f"{PLAYABLE}, {COUNT}")
        return self

    def play(self):
        """Clicks the first playable card, and its first capture if asked. False once the hand is over."""
        self.wait_for_turn()
        # Cheaper than a locator's checks, and still a real click on whatever is at that point.
        middle = """selector => {
          const card = document.querySelector(selector);
          card?.scrollIntoView({block: "nearest"});
          const box = card?.getBoundingClientRect();
          return box && [box.x + box.width / 2, box.y + box.height / 2];
        }"""
        if not (point := self.page.evaluate(middle, PLAYABLE)):
            return False
        self.page.mouse.click(*point)
        if point := self.page.evaluate(middle, ".choices button"):
            self.page.mouse.click(*point)
        return True

    def play_hand(self):
        while self.play():
            pass
        return self

    def next_hand(self):
        self.count.locator("button.primary").click()
        expect(self.count).to_have_count(0)

    def menu(self, item):
        self.page.get_by_role("button", name="Menu", exact=True).click()
        self.page.get_by_role("dialog").get_by_role("button", name=item, exact=True).click()

    def resign(self):
        self.menu("Resign")
        self.page.get_by_role("dialog", name="Resign the match?").get_by_role("button", name="Resign").click()
        expect(self.count).to_be_visible()

    def violations(self):
        """What axe-core finds in either contrast mode."""
        if not self.page.evaluate("'axe' in window"):
            self.page.evaluate(AXE.read_text())
        return self.page.evaluate("""async () => {
          const { dataset } = document.documentElement, chosen = dataset.contrast, found = [];
          for (const contrast of ["normal", "high"]) {
            dataset.contrast = contrast;
            const options = contrast === "high" ? {runOnly: ["color-contrast", "link-in-text-block"]}
              : {rules: {"target-size": {enabled: true}}};
            const { violations } = await axe.run({...options, resultTypes: ["violations"], preload: false});
            found.push(...violations.flatMap(({id, nodes}) => nodes.map(node => `${contrast} ${id}: ${node.html}`)));
          }
          dataset.contrast = chosen;
          return found;
        }""")
