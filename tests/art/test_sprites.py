import gzip
from pathlib import Path
from xml.etree import ElementTree as ET

import pytest

from art.french import FRENCH
from art.italian import ITALIAN
from art.sprite import document, sprite

CARDS = Path(__file__).parents[2] / "static/cards"
FACES = [rank + suit for rank in "A234567JQK" for suit in "SCHD"]
SHAPES = {"svg", "defs", "symbol", "g", "use", "path", "rect", "circle", "ellipse"}
GEOMETRY = {"id", "href", "viewBox", "transform", "d", "x", "y", "width", "height", "cx", "cy", "r", "rx", "ry"}
PAINT = {"color", "fill", "fill-opacity", "stroke"}
PEN = {"stroke-width", "stroke-linecap", "stroke-linejoin", "stroke-dasharray"}
PIPS = {
    "french": {"S": {"spade"}, "C": {"club"}, "H": {"heart"}, "D": {"diamond"}},
    "italian": {"S": {"sword", "dagger"}, "C": {"baton", "cudgel"}, "H": {"cup"}, "D": {"coin", "sun"}},
}


@pytest.fixture(params=[FRENCH, ITALIAN], ids=lambda deck: deck.name)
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


def used(element, path=".//{*}use"):
    return [use.get("href").removeprefix("#") for use in element.iterfind(path)]


def test_the_committed_sprite_is_what_the_source_draws(deck, committed):
    assert committed.splitlines() == sprite(deck).splitlines(), "run python -m art"


def test_every_card_and_suit_mark_is_there(root):
    cards = {f"card-{name}": "0 0 200 320" for name in [*FACES, "back"]}
    marks = {f"suit-{suit}": "0 0 100 100" for suit in "SCHD"}
    assert {symbol.get("id"): symbol.get("viewBox") for symbol in root.iterfind("{*}symbol")} == cards | marks


def test_number_cards_show_their_number_of_pips(deck, root):
    for suit, names in PIPS[deck.name].items():
        for number in range(2, 8):
            # The index's small pips are in a group of their own, so only children count.
            parts = used(picture(root, f"{number}{suit}"), "{*}use")
            pips = [part.split("-")[1] for part in parts if part.startswith("pip-")]
            assert len(pips) == number, (number, suit)
            assert set(pips) <= names, (number, suit)


def test_every_face_has_its_paper_index_and_suit_mark(deck, root):
    letters = {"J": "F", "Q": "C", "K": "R"} if deck is ITALIAN else {}
    for rank, suit in FACES:
        parts = used(picture(root, rank + suit))
        assert parts[0] == "paper"
        assert {part for part in parts if part.startswith("index-")} == {f"index-{letters.get(rank, rank)}"}
        assert used(root.find(f"{{*}}symbol[@id='suit-{suit}']")) == parts[-1:]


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


def test_a_sprite_is_under_45_kb_gzipped(committed):
    assert len(gzip.compress(committed.encode())) < 45_000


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
