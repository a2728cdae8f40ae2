"""Positions in which the coach once said something false or unclear."""

from game.rules import GAMES
from game.rules.cards import PACK


def dealt(name, top, moves):
    """The state after some moves, in a hand whose deck begins with `top`."""
    game = GAMES[name]
    state = game.deal((*top.split(), *(card for card in PACK if card not in top)), game.default_options)
    for move in moves.split():
        state = game.play(state, move)
    return state


def _position(name, deck, moves):
    return name, dealt(name, deck, moves)


TRUMP_JACK = _position(
    "briscola",
    "3S 5H KH 5C 6C KC JD 7C KS 5D AC 7D 7H 6S 2D 2C JC 4H JH 4D 3D QS 6D AD QD 2H QH KD 3C QC JS 4S 3H 6H 5S AS "
    "7S 2S AH 4C",
    "KH 6C 5H KS 5D 5C 7D 7H 6S AC 2C KC JC 3S 4D 7C 2D JH QS 3D 6D 4H 2H QH QC JS 4S 3H 6H 5S AD 7S 3C KD 4C 2S QD",
)
ACE_OVER_THREE = _position(
    "briscola",
    "2D 5S 6S 7H 5D AC 7S KC 5C QH 2S 6C AD 4D 6D 4H JH 7D 3C KS KD 3D QS QC 2C 2H QD AH KH 4C 3S AS JD 6H 5H JC "
    "7C 4S 3H JS",
    "2D 7H 6S 5D QH 5C 6C AC 4D 6D 4H JH 2S 5S KC 7D 3D AD KD KS 3C QS QC 2H QD 2C 4C KH AS 5H JC 7C 4S 3S",
)
TRUMP_ACE_OUT = _position(
    "briscola",
    "6S 6D 3C KC 6C AC AD 2H QS 2C KD AS QH 5C QD QC 3H 2D JH 5H JC 3D JS 7H JD 4C 3S 2S 4D 7C KH 7D 4H 7S 5D 5S "
    "4S 6H KS AH",
    "6S 6C 2H QS 6D KC 2C AC 5C 3C QC KD QH JH 3H QD JC JS 3D 2D 4C 5H 7H JD 7C 2S 3S KH 4D 4H 7S AS",
)
TWENTY_CARDS = _position(
    "scopa",
    "3D 7S 6S QS 6D JS QH JD 7H 4S 7D 5C QD 4H KH 6H 7C 5H AC QC JH 2S 3C KS 5S 2C 2H 3S 4D 5D 4C 2D KD AH KC 6C "
    "3H JC AS AD",
    "7Sx7H JSxJD 6S QSxQH 3D 6Dx6S 7Dx3D+4S 4H 5C 6H QDx4H+5C KH AC 2S 7CxAC+6H JH 5H QC 5Sx5H 2Cx2S KSxKH 2H 3C "
    "3Sx3C 4C 2Dx2H 5D KD 4Dx4C AH 6CxAH+5D",
)
FIVE_COINS = _position(
    "scopa",
    "AH KS 4S 6C 6S 2H 7S 7H QH KH AS 7D KC 3S 6H 3H 4H AD JD 5C 2C 5D 5S 3D JC QD AC 2D 5H JS KD QC 6D 7C 2S 4C "
    "3C JH QS 4D",
    "4S 6S KSxKH 6Cx6S AH 2H KCxAH+2H+7S 3H 7Dx7H 3Sx3H AS 6H ADxAS 5C 4Hx4S 5Dx5C JD 2C JCxJD QDxQH 5S AC "
    "3DxAC+2C 2D JSx2D+6H 6D 5Hx5S 7C KD QC 3C QSxQC 4C",
)
LAST_TRICK = _position(
    "spizzichino",
    "4D AC 7C 3D 4C QH 6H QS 7S 5H 3S JD 6C KC JS 4S 5D 7H 7D AS 2C 3C JH 5C 2H QC AH KS KD 4H 2S 6D AD JC 6S 5S "
    "KH 2D QD 3H",
    "KC 6H 7C 3C JH 4C 7S JS 5C 7H 6C QS QC 6D AC JC 2C 5D JD 2D 7D 4D QD KD 2S 4S 3D 2H KH 4H 3H 5H AH QH AD 5S",
)
ACE_LED = _position(
    "spizzichino",
    "AS JD KD JC AH 5D 6S 5H AD 3H 2S KC 6H 4H KH QD QC 2C 5S 4S KS 3D 7S JH 4C 2D 2H 3S AC 5C 7D JS 7H QS QH 3C "
    "6D 7C 4D 6C",
    "KC 2C KS 2S JC QC 6S 7S KH 5H AC 5C AS",
)
