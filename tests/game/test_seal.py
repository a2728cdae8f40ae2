from collections import Counter

from game.rules import GAMES
from game.rules.seal import commitment, sealed_deck
from tests.support.hands import cards

SECRET = bytes(range(32))


def test_the_published_vector():
    assert commitment(SECRET) == "630dcd2966c4336691125448bbb25b4ff412a49c732db2c8abc1b8581bd710dd"
    assert sealed_deck(GAMES["spizzichino"], SECRET, ["00112233445566778899aabbccddeeff", ""], {}) == cards(
        "JH AC AD 6H JC 6S 4S 2H 4C 7D 3H KC 4D 2S 2C QH AS 3S QD KD "
        "5S 5C 5D 6C 3D 4H 7H 2D 7S KS 7C JS KH 5H 6D JD 3C QS QC AH"
    )


def decks(name, number):
    return [sealed_deck(GAMES[name], SECRET, [f"{cut:032x}", ""], {}) for cut in range(number)]


def test_every_cut_gives_another_deck_and_no_card_is_favoured():
    dealt = decks("briscola", 2000)
    assert len(set(dealt)) == len(dealt)
    chi_squared = sum((times - 50) ** 2 / 50 for times in Counter(deck[0] for deck in dealt).values())
    assert chi_squared < 72  # 39 degrees of freedom, p = 0.001


def test_a_scopa_redeal_goes_further_along_the_stream(monkeypatch):
    scopa, dealt = GAMES["scopa"], decks("scopa", 2000)
    assert all(scopa.accepts(deck, {}) for deck in dealt)
    with monkeypatch.context() as patched:
        patched.setattr(type(scopa), "accepts", lambda game, deck, options: True)
        first_shuffles = decks("scopa", 2000)
    redealt = [first for first, final in zip(first_shuffles, dealt, strict=True) if first != final]
    assert redealt
    assert not any(scopa.accepts(deck, {}) for deck in redealt)
