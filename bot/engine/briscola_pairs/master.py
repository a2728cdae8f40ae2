"""The club and the master of Briscola in pairs."""

from pathlib import Path

from bot.engine.briscola_pairs.simulator import NUMBERING, deal, play, points, settings, slots, solve
from bot.engine.briscola_pairs.traits import describe
from bot.engine.partnership.club import Club
from bot.engine.partnership.master import Master
from bot.engine.partnership.state import Simulator
from game.rules.briscola import BriscolaPairs

SIMULATOR = Simulator(NUMBERING, deal, play, points, describe, settings, slots, unit=10, is_won_whole=True, solve=solve)
MASTER = Master(
    Club(BriscolaPairs(), SIMULATOR, Path(__file__).with_name("weights.npz")), deals=1000, playouts=2400, memory=12
)
