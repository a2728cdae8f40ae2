"""What the master level thinks of every legal move, for the coach."""

from bot.engine import AnyPosition
from bot.engine.briscola import master as briscola
from bot.engine.briscola_pairs import master as briscola_pairs
from bot.engine.pizzichino import master as pizzichino
from bot.engine.scopa import master as scopa
from bot.engine.scopone import master as scopone
from bot.engine.search.master import Estimate
from bot.engine.spizzichino import master as spizzichino
from bot.engine.tressette import master as tressette
from game.rules import GAMES
from game.rules.cards import Move

__all__ = ["MASTERS", "PARTNERSHIP_MASTERS", "Estimate", "assess"]

MASTERS = {"spizzichino": spizzichino.MASTER, "scopa": scopa.MASTER, "briscola": briscola.MASTER}
"""Those that have networks."""
PARTNERSHIP_MASTERS = {
    "pizzichino": pizzichino.MASTER,
    "tressette": tressette.MASTER,
    "scopone": scopone.SCOPONE,
    "scopa-pairs": scopone.SCOPA_PAIRS,
    "briscola-pairs": briscola_pairs.MASTER,
}


def assess(position: AnyPosition) -> dict[Move, Estimate]:
    """The master's move first, then the others from best to worst. It depends on the position alone.

    No move is rated above the first. Moves rank by `fate` and then by `margin`, so a move has a higher margin than the
    first only where it is known to throw the match away. Raises ValueError if the seat is not on turn.
    """
    if not GAMES[position.game].legal(position.view):
        raise ValueError("only the seat on turn has moves to assess")
    return (MASTERS | PARTNERSHIP_MASTERS)[position.game].assess(position)
