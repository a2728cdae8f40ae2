import gzip
from pathlib import Path
from xml.etree import ElementTree as ET

import pytest

from art.__main__ import DECKS
from art.french import FRENCH
from art.sprite import document, sample, sprite
from spizzichino_site.pages import cards as site

CARDS = Path(__file__).parents[2] / "static/cards"
FACES = [rank + suit for rank in "A234567JQK" for suit in "SCHD"]
SHAPES = {"svg", "defs", "symbol", "g", "use", "path", "rect", "circle", "ellipse"}
GEOMETRY = {"id", "href", "viewBox", "transform", "d", "x", "y", "width", "height", "cx", "cy", "r", "rx", "ry"}
PAINT = {"color", "fill", "fill-opacity", "stroke"}
PEN = {"stroke-width", "stroke-linecap", "stroke-linejoin", "stroke-dasharray"}
PIPS = {
    "french": {"S": {"spade"}, "C": {"club"}, "H": {"heart"}, "D": {"diamond"}},
    "italian": {"S": {"sword", "dagger"}, "C": {"baton", "cudgel"}, "H": {"cup"}, "D": {"coin", "sun"}},
    "piacentine": {"S": {"glaive", "scimitar"}, "C": {"knotted"}, "H": {"goblet"}, "D": {"rosette"}},
    "sicilian": {"S": {"stiletto", "rapier"}, "C": {"mace"}, "H": {"krater"}, "D": {"ducat"}},
}


@pytest.fixture(params=DECKS, ids=lambda deck: deck.name)
def deck(request):
    return request.param


@pytest.fixture
def committed(deck):
    return (CARDS / f"{deck.name}.svg").read_text(encoding="utf-8")


@pytest.fixture
def root(committed):
    return ET.fromstring(committed)


def picture(root, face):
    return root.find(f"{{*}}symbol[@id='card-{face}']/{{*}}g")


def used(element):
    return [use.get("href").removeprefix("#") for use in element.iterfind(".//{*}use")]


def test_the_committed_sprite_is_what_the_source_draws(deck, committed):
    assert committed.splitlines() == sprite(deck).splitlines(), "run python -m art"


def test_every_card_and_suit_mark_is_there(root):
    plain = [f"{face}-plain" for face in FACES]
    figures = [face + ending for face in FACES if face[0] in "JQK" for ending in ("-en", "-value")]
    cards = {f"card-{name}": "0 0 200 320" for name in [*FACES, *plain, *figures, "back"]}
    marks = {f"suit-{suit}": "0 0 100 100" for suit in "SCHD"}
    assert {symbol.get("id"): symbol.get("viewBox") for symbol in root.iterfind("{*}symbol")} == cards | marks


def test_number_cards_show_their_number_of_pips(deck, root):
    for suit, names in PIPS[deck.name].items():
        for number in range(2, 8):
            parts = used(picture(root, f"{number}{suit}-plain"))
            pips = [part.split("-")[1] for part in parts if part.startswith("pip-")]
            assert len(pips) == number, (number, suit)
            assert set(pips) <= names, (number, suit)


def indices(root, face):
    return {part.removeprefix("index-") for part in used(picture(root, face)) if part.startswith("index-")}


def test_every_face_is_its_plain_picture_with_an_index_and_suit_mark(deck, root):
    letters = {} if deck is FRENCH else {"J": "F", "Q": "C", "K": "R"}
    for rank, suit in FACES:
        parts = used(picture(root, rank + suit))
        assert parts[0] == f"card-{rank}{suit}-plain"
        assert indices(root, rank + suit) == {letters.get(rank, rank)}
        assert used(root.find(f"{{*}}symbol[@id='suit-{suit}']")) == parts[-1:]
        assert used(picture(root, f"{rank}{suit}-plain"))[0] == "paper"
        assert not indices(root, f"{rank}{suit}-plain")


@pytest.mark.parametrize(("rank", "english", "value"), [("J", "J", "8"), ("Q", "Kn", "9"), ("K", "K", "10")])
def test_a_figure_also_comes_with_its_english_letter_and_with_its_value(deck, root, rank, english, value):
    for suit in "SCHD":
        assert indices(root, f"{rank}{suit}-en") == {rank if deck is FRENCH else english}
        assert indices(root, f"{rank}{suit}-value") == ({rank, value} if deck is FRENCH else {value})


def test_the_site_offers_every_deck_that_is_drawn():
    assert {deck.name for deck in DECKS} == set(site.DECKS)


def test_the_committed_sample_is_what_the_source_draws_and_is_light(deck):
    committed = (CARDS / f"{deck.name}-sample.svg").read_text(encoding="utf-8")
    assert committed == sample(deck), "run python -m art"
    assert len(gzip.compress(committed.encode())) < 5_000


def test_only_markup_that_survives_an_external_use_under_a_strict_policy(root, committed):
    assert {element.tag.rpartition("}")[2] for element in root.iter()} <= SHAPES
    assert {name for element in root.iter() for name in element.attrib} <= GEOMETRY | PAINT | PEN
    assert "url(" not in committed


def test_no_symbol_takes_its_colours_from_the_page(root):
    for symbol in root.iterfind("{*}symbol"):
        (drawing,) = symbol
        assert {"fill", "color", "stroke"} <= set(drawing.attrib)


def test_every_reference_finds_exactly_one_part(root):
    ids = [element.get("id") for element in root.iterfind(".//*[@id]")]
    assert len(ids) == len(set(ids))
    assert set(used(root)) <= set(ids)


def test_a_sprite_is_under_20_kb_gzipped(committed):
    assert len(gzip.compress(committed.encode())) < 20_000


@pytest.mark.parametrize(
    ("markup", "complaint"),
    [
        ('<use href="#unicorn"/>', "no drawing has the id 'unicorn'"),
        ('<g fill="puce"/>', "'puce' is not in the palette"),
    ],
)
def test_a_slip_in_a_drawing_is_named(markup, complaint):
    with pytest.raises(ValueError, match=complaint):
        document(markup)
