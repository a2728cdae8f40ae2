"""What the master level thinks of every legal move, for the coach."""

from bot.engine import AnyPosition
from bot.engine.briscola import master as briscola
from bot.engine.scopa import master as scopa
from bot.engine.search.master import Estimate
from bot.engine.spizzichino import master as spizzichino
from game.rules import GAMES
from game.rules.cards import Move

__all__ = ["MASTERS", "Estimate", "assess"]

MASTERS = {"spizzichino": spizzichino.MASTER, "scopa": scopa.MASTER, "briscola": briscola.MASTER}


def assess(position: AnyPosition) -> dict[Move, Estimate]:
    """The master's move first, then the others from best to worst. It depends on the position alone.

    The first has the highest margin too, unless the master clearly gives some up, as it may to win the match.
    It is never a gamble in a solved ending, nor a trap for a casual player, even where the master would play one.
    """
    if not GAMES[position.game].legal(position.view):
        raise ValueError("only the seat on turn has moves to assess")
    return MASTERS[position.game].assess(position)
