"""The club and the master of Scopone and of Scopa in pairs, which differ only in their weights."""

from pathlib import Path

from bot.engine.partnership.club import Club
from bot.engine.partnership.master import Master
from bot.engine.partnership.state import Simulator
from bot.engine.scopa.table import NUMBERING
from bot.engine.scopone.simulator import deal, play, points, settings, slots
from bot.engine.scopone.traits import describe
from game.rules.scopa import ScopaPairs
from game.rules.scopone import Scopone

SIMULATOR = Simulator(NUMBERING, deal, play, points, describe, settings, slots)
SCOPONE = Master(
    Club(Scopone(), SIMULATOR, Path(__file__).with_name("weights.npz")), deals=650, playouts=1200, scouts=150
)
SCOPA_PAIRS = Master(
    Club(ScopaPairs(), SIMULATOR, Path(__file__).with_name("scopa_weights.npz")), deals=500, playouts=1500, memory=11
)
