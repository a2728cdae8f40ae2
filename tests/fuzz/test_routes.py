"""Every route, asked properly and then with one part of the request damaged."""

import contextlib
import re
from urllib.parse import quote, urlencode, urlsplit

from django.urls import URLResolver, get_resolver, resolve

from bot.puzzles.collection import shipped
from game.rules import GAMES
from game.rules.record import Record
from rooms.coach import sources
from rooms.coach.standings import Standing
from rooms.daily import deals
from spizzichino_site.pages.discovery import ARTICLES
from tests.support.client import Visitor, full_room, play_hand, play_moves
from tests.support.club import Organiser
from tests.support.fuzzing import TEXTS
from tests.support.hands import legal, play, random_hand
from tests.support.strangers import Stranger

TRIES_A_ROUTE = 4
HEADERS = ("Accept", "Accept-Language", "Content-Type", "Referer", "Origin", "If-None-Match")
SETUP = {"game": "scopone", "target": 11, "cards": 10, "napola": "on", "bar": "off"}


def brief_review():
    """Of one move, so that the coach has little to do."""
    deck, options, moves, _ = random_hand(GAMES["briscola"], 1)
    record = Record(game="briscola", options=options, deck=deck, moves=moves[:1])
    return sources.url_of(record, 0, Standing.at_start(GAMES["briscola"]))


def puzzle_move():
    game, puzzle = GAMES["briscola"], shipped("briscola")[0]
    return legal(game, play(game, game.deal(puzzle.deck, game.default_options), " ".join(puzzle.moves)))[0]


def good_requests(url):
    """A visitor, a path and its fields for every route. The fields of a POST are marked by a last `True`."""
    anyone, (host, guest) = Visitor(url), full_room(url, game="briscola", coach="on")
    with contextlib.closing(host.connect()) as first, contextlib.closing(guest.connect()) as second:
        watch = play_hand([first, second])["watch"]
    table, four = f"/t/{host.code}/", f"/t/{Visitor(url).open_room(game='tressette').code}/"
    token, shared = host.cookies["seat"], host.get(f"{table}review/1/link").json()["review"]
    waiting, begun = (Organiser(url).make(game="briscola-pairs", name="Club") for _ in range(2))
    [member, *_], _ = begun.gather(6), waiting.gather(1)
    begun.do("start")
    [place] = re.findall(r'class="link">([^<]+)', begun.do("add", name="Late").text)
    one, pairing = begun.ids()["Player 5"], begun.pairings()[0]
    stranger, player = Stranger(url).join("scopa-pairs"), Visitor(url)
    player.post("/daily/", game="briscola")
    reviews = [(host, f"{table}review/1/"), (anyone, shared), (anyone, f"{shared}1-0/to/3/")]
    pages = "/ /games/scopa/ /rules/scopa/ /rules/scopa/fragment /learn/ /learn/tressette/ /puzzles/ /puzzles/scopa/7/"
    pages += " /results/ /privacy/ /sitemap.xml /robots.txt /manifest.webmanifest /sponsor /language/it/catalog.js"
    pages += "".join(f" /{name}/" for name in ARTICLES)
    return [
        *((anyone, path, {"record": "{}", "seat": "dealer"}, True) for path in ("/review/", "/sealed-deals/")),
        *((anyone, path, {"lang": "it", "deck": "french"}) for path in pages.split()),
        (anyone, "/language/en/", {"next": "/daily/"}),
        (anyone, "/puzzles/briscola/1/attempt", {"move": puzzle_move()}),
        *((anyone, brief_review() + part, {}) for part in ("analysis", "lost")),
        (anyone, "/puzzles/scopa/1/attempt", {"after": "3H", "move": "AS"}),
        (anyone, "/play/", SETUP | {"level": "beginner"}, True),
        (anyone, "/rooms/", SETUP | {"name": "Anna", "voice": "on", "coach": "on"}, True),
        (anyone, "/join/", {"code": f"{table}device?token={token}"}),
        (anyone, table.lower(), {}),
        (Visitor(url), f"{four}knock", {"chair": 0}, True),
        (Visitor(url), f"{four}sit", {"name": "Bruno", "chair": 2, "program": "on"}, True),
        *((host, table + path, {"hand": 1, "number": 0, "stale": "a,b"}) for path in ("coach/hint", "coach/verdict")),
        (host, table, {}),
        (host, f"{table}record", {"match": 1}),
        (host, f"{table}qr", {"device": 1}),
        (host, f"{table}reclaim", {"redeal": "on"}, True),
        (Visitor(url), f"{table}device", {"token": token}, True),
        (anyone, watch, {}),
        (anyone, f"{watch}review/1/1/", {}),
        *((who, path + part, {}) for who, path in reviews for part in ("", "link")),
        *((who, f"{path}again", {"number": 0}, True) for who, path in reviews),
        (stranger, "/queue/", {"game": "scopa-pairs", "long_clock": "on"}, True),
        *((stranger, path, {}) for path in ("/queue/", "/queue/table")),
        (stranger, "/queue/leave", {}, True),
        (player, "/daily/", {"game": "briscola"}, True),
        *((player, path, {}) for path in ("/daily/", f"/daily/{deals.today()}/briscola/")),
        (anyone, "/evenings/", {"name": "Club", "game": "scopa", "target": 11, "system": "swiss", "rounds": 3}, True),
        (Visitor(url), waiting.path, {"name": "Zoë", "partner": waiting.ids()["Player 0"]}, True),
        *((member, begun.path + part, {}) for part in ("", "standings", "qr", "results.csv", "standings.csv")),
        (Visitor(url), urlsplit(place).path, {}, True),
        (begun, begun.own, {"do": "add", "name": "Later"}, True),
        (begun, begun.own, {"do": "decide", "pairing": pairing, "winner": 1, "home": 0, "away": 2}, True),
        *((begun, begun.own, {"do": what, "member": one}, True) for what in ("new_phone", "withdraw")),
        *((each, each.own, {"do": what}, True) for each, what in ((waiting, "start"), (begun, "finish"))),
        *((each, each.own, {}) for each in (waiting, begun)),
    ]


def views_of(patterns):
    for each in patterns:
        if not isinstance(each, URLResolver):
            yield each.callback
        elif each.app_name != "admin":
            yield from views_of(each.url_patterns)


def escaped(text):
    return quote(text, safe="", errors="surrogatepass")


def ask_badly(dice, visitor, path, fields, is_post=False):
    method, fields, headers = "POST" if is_post else "GET", list(fields.items()), {}
    asker = Visitor(visitor.url)
    asker.cookies = {"csrftoken": "a" * 32} | visitor.cookies
    odd, parts = dice.choice(TEXTS), path.split("/")
    match dice.choice(["path", "cookie", "header", "method", *["field", "field", "again", "without"] * bool(fields)]):
        case "path":
            place = dice.randrange(1, len(parts))
            part, at = parts[place], dice.randrange(len(parts[place]) + 1)
            parts[place] = dice.choice([escaped(odd), part[:at], part[:at] + dice.choice("09aF-") + part[at + 1 :]])
        case "cookie":
            asker.cookies[dice.choice([*asker.cookies, "django_language", "sessionid"])] = escaped(odd)
        case "header":
            headers[dice.choice(HEADERS)] = dice.choice([escaped(odd), "application/json", "multipart/form-data"])
        case "method":
            method = dice.choice(["GET", "HEAD", "POST", "PUT", "OPTIONS"])
        case "field":
            place = dice.randrange(len(fields))
            fields[place] = fields[place][0], odd
        case "again":
            fields.append((dice.choice(fields)[0], odd))
        case "without":
            fields.remove(dice.choice(fields))
    path, form = "/".join(parts), urlencode(fields, errors="surrogatepass")
    if method != "POST":
        return method, asker.request(method, f"{path}?{form}", **headers)
    headers = {"Content-Type": "application/x-www-form-urlencoded", "X-CSRFToken": asker.cookies["csrftoken"]} | headers
    return method, asker.request(method, path, form, **headers)


def test_any_request_gets_an_answer_that_is_not_a_fault_and_harms_nobody_else(server, dice):
    seats = [visitor.connect() for visitor in full_room(server.url)]
    bystanders, before = Organiser(server.url).make(), play_moves(seats, 3)
    bystanders.gather(4)
    bystanders.do("start")
    results, requests, statuses = bystanders.download("results"), good_requests(server.url), set()
    for request in requests:
        for _ in range(TRIES_A_ROUTE):
            method, answer = ask_badly(dice, *request)
            statuses.add(answer.status)
            assert answer.status < 500, request
            if answer.status >= 400 and answer.status != 405 and method != "HEAD":
                assert re.search(r'<h1[^>]*>\s*\w|"message": "\w|^\w+ .*\.$', answer.text), (request, answer)
    assert statuses >= {200, 302, 400, 403, 404, 405}
    seats[0].send("ping", revision=0)
    assert seats[0].expect("snapshot")["view"] == before["view"]
    assert bystanders.download("results") == results

    assert {resolve(path).func for _, path, *_ in requests} == set(views_of(get_resolver().url_patterns))
    for seat in seats:
        seat.close()
