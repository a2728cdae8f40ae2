"""Tressette's club and master."""

from pathlib import Path

from bot.engine.partnership import thirds
from bot.engine.partnership.club import Club
from bot.engine.partnership.master import Master
from bot.engine.partnership.state import Simulator
from bot.engine.tressette.simulator import deal, play, slots
from bot.engine.tressette.traits import describe
from game.rules.tressette import Tressette

SIMULATOR = Simulator(thirds.NUMBERING, deal, play, thirds.points, describe, thirds.settings, slots, fits=thirds.fits)
MASTER = Master(
    Club(Tressette(), SIMULATOR, Path(__file__).with_name("weights.npz")), deals=850, playouts=1500, scouts=150
)
