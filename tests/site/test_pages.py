import re
from urllib.parse import urldefrag, urljoin, urlsplit
from urllib.request import ProxyHandler, build_opener

import pytest
from django.template.loader import render_to_string
from django.test import RequestFactory
from django.views import defaults

from game.rules import GAMES
from spizzichino_site.pages.games import BILLINGS, OPTIONS
from tests.support.client import Visitor
from tests.support.pages import PAGES, Document

fetch = build_opener(ProxyHandler({})).open


def read(server, path, language="en"):
    response = Visitor(server.url, Accept_Language=language).get(path)
    assert response.status == 200
    return Document(response.text)


@pytest.mark.parametrize("path", [*PAGES, "/daily/"])
def test_a_page_is_whole_in_both_languages(server, path):
    english, italian = read(server, path), read(server, path, "it-IT,it;q=0.9,en;q=0.5")
    for page, code, card_game in ((english, "en", "card game"), (italian, "it", "carte")):
        assert page.all("html", lang=code)
        assert len(page.all("h1")) == 1
        assert card_game in page.meta(property="og:title")
        assert card_game in page.meta(name="description")
        assert page.meta(property="og:image").startswith(server.url)
        assert not re.search(r"\{[{%#]|%\(", page.text)
    prose = [run for run in english.runs if " " in run and len(re.findall(r"[a-z]{3,}", run)) > 3]  # not hashes
    assert prose
    assert not set(prose) & set(italian.runs) - {"denari, coppe, spade, bastoni"}


def test_every_link_and_picture_resolves_and_only_one_leaves_the_site(server):
    targets = set()
    for path in [*PAGES, *(f"/rules/{game}/fragment" for game in BILLINGS)]:
        for code in ("en", "it"):
            found = read(server, path, code).all()
            targets |= {urljoin(server.url + path, has[key]) for has in found for key in ("href", "src") if key in has}
    assert {urlsplit(url).netloc for url in targets if not url.startswith(server.url)} == {"www.pagat.com"}
    bodies = {}
    for url, anchor in (urldefrag(url) for url in targets if url.startswith(server.url)):
        bodies[url] = bodies.get(url) or fetch(url).read()
        assert not anchor or f'id="{anchor}"'.encode() in bodies[url], (url, anchor)


@pytest.mark.parametrize("name", GAMES)
def test_every_option_and_value_has_its_words(name):
    for option in GAMES[name].options:
        assert all(OPTIONS[option.name].name_for(value) for value in option.choices if value != option.default)


def test_an_option_with_numbers_is_a_radio_group():
    game = GAMES["scopone"]
    context = {"game": game, "billing": BILLINGS["scopa"]._replace(rules=game), "csrf_token": "x"}
    sheet = Document(render_to_string("pages/parts/match.html", context))
    radios = sheet.all("input", type="radio", name="cards")
    assert [(radio["value"], radio["data-label"], "checked" in radio) for radio in radios] == [
        ("9", "Nine cards", True),
        ("10", "Ten cards", False),
    ]


@pytest.mark.parametrize("name", BILLINGS)
def test_the_home_page_offers_every_length_of_a_game(name):
    assert len({str(label) for _, label in BILLINGS[name].targets()}) == len(GAMES[name].targets)


@pytest.mark.parametrize(
    ("path", "sprite", "name"),
    [
        ("/rules/spizzichino/fragment", "french", "queen of hearts"),
        ("/rules/spizzichino/fragment?deck=italian", "italian", "knight of cups"),
        ("/rules/spizzichino/fragment?lang=it", "italian", "cavallo di coppe"),
        ("/rules/spizzichino/fragment?deck=sicilian", "sicilian", "knight of cups"),
        ("/rules/scopa/fragment?deck=french&lang=it", "french", "donna di quadri"),
        ("/rules/briscola/fragment?deck=../nonsense", "italian", "knight of swords"),
    ],
)
def test_the_rules_for_the_table_follow_the_deck(server, path, sprite, name):
    fragment = read(server, path)
    assert {urldefrag(use["href"]).url for use in fragment.all("use")} == {f"/static/cards/{sprite}.svg"}
    assert fragment.all("svg", **{"aria-label": name})
    assert fragment.all("h3")
    assert not [tag for tag in ("html", "h1", "h2", "script", "form") if fragment.all(tag)]


def test_the_glossary_has_the_tables_words(server):
    words = "Scopa Settebello Primiera Carte Briscola Carico Liscio Monte Buongioco Napoletana Scopone"
    words += " Fante Cavallo Re Busso Volo Striscio Spariglio Mazzetto"
    assert set(words.split()) <= set(read(server, "/glossary/").runs)


def test_every_game_has_its_pages():
    assert sorted(BILLINGS) == sorted(GAMES)


def test_an_operator_names_the_site_and_a_contact(serve):
    site = serve(SPIZZICHINO_SITE_NAME="Bar <Sport>", SPIZZICHINO_CONTACT="gino@example.org")
    privacy = read(site, "/privacy/")
    assert privacy.runs[0].endswith("· Bar <Sport>")
    assert privacy.all("a", href="mailto:gino@example.org")
    assert "Spizzichino" not in privacy.runs[:4]


def test_a_chosen_language_outlasts_the_browsers_and_a_links(server):
    visitor = Visitor(server.url, Accept_Language="en")
    (link,) = Document(visitor.get("/rules/scopa/?lang=en&deck=french").text).all("a", hreflang="it")
    assert visitor.get(link["href"]).headers["Location"] == "/rules/scopa/?deck=french"
    assert visitor.get("/?lang=en").headers["Content-Language"] == "en"
    assert visitor.get("/").headers["Content-Language"] == "it"
    assert visitor.get("/admin/login/").headers["Content-Language"] == "en"


@pytest.mark.parametrize("back", ["//example.org/", "https://example.org/", "/%5Cexample.org", ""])
def test_choosing_a_language_never_leads_off_the_site(server, back):
    assert Visitor(server.url).get(f"/language/it/?next={back}").headers["Location"] == "/"


def test_the_sitemap_lists_every_page_in_both_languages(server):
    visitor = Visitor(server.url)
    listed = re.findall("<loc>(.*?)</loc>", visitor.get("/sitemap.xml").text)
    assert sorted(listed) == sorted(f"{server.url}{path}?lang={code}" for path in PAGES for code in ("en", "it"))
    assert read(server, listed[-1]).all("link", rel="canonical", href=listed[-1])
    assert f"Sitemap: {server.url}/sitemap.xml" in visitor.get("/robots.txt").text


def test_the_manifests_icons_have_the_sizes_that_it_states(server):
    manifest = Visitor(server.url).get("/manifest.webmanifest").json()
    assert "card game" in manifest["name"]
    for icon in manifest["icons"]:
        png = fetch(server.url + icon["src"]).read()
        assert icon["sizes"] == f"{int.from_bytes(png[16:20])}x{int.from_bytes(png[20:24])}"
    assert {"192x192", "512x512"} <= {icon["sizes"] for icon in manifest["icons"]}


def test_home_leads_back_to_every_unfinished_hand_the_latest_first(server):
    visitor = Visitor(server.url)
    codes = [visitor.play_computer(game=game).code for game in ("scopa", "scopa", "briscola")]
    assert re.findall(r"/t/([^/]+)/", visitor.get("/").text) == codes[::-1]
    assert "/t/" not in Visitor(server.url).get("/").text


def test_an_invitation_previews_well_and_keeps_the_name_as_text(server):
    name = '"><b>Zoë & {{co}}'
    host = Visitor(server.url).open_room(game="scopa", name=name, target=16, napola="on")
    page = read(server, f"/t/{host.code}/")
    assert page.meta(property="og:title") == f"{name} invites you to the card game Scopa"
    assert {name, "16 points", "Napola"} <= set(page.runs)
    assert "Re bello" not in page.runs
    assert not page.all("b")


@pytest.mark.parametrize(
    ("method", "path", "status", "words"),
    [
        ("GET", "/nowhere", 404, "Questa carta non è nel mazzo"),
        ("GET", "/rules/poker/", 404, "Questa carta non è nel mazzo"),
        ("GET", "/language/xx/", 404, "Questa carta non è nel mazzo"),
        ("POST", "/play/", 403, "Non ha funzionato"),
    ],
)
def test_errors_are_friendly_and_translated(server, method, path, status, words):
    response = Visitor(server.url, Accept_Language="it").request(method, path)
    assert response.status == status
    assert words in Document(response.text).runs


@pytest.mark.parametrize(
    ("answer", "words"),
    [
        (lambda request: defaults.bad_request(request, None), "We could not read that request"),
        (lambda request: defaults.permission_denied(request, None), "This is not open to you"),
        (defaults.server_error, "We dropped the cards"),
    ],
)
def test_error_pages_need_no_database_and_no_valid_host(answer, words):
    page = Document(answer(RequestFactory().get("/", headers={"host": "not a host"})).content.decode())
    assert words in page.runs
    assert page.all("a", href="/")
