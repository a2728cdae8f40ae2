"""Pizzichino's club and master."""

from pathlib import Path

from bot.engine.partnership import thirds
from bot.engine.partnership.club import Club
from bot.engine.partnership.master import Master
from bot.engine.partnership.state import Simulator
from bot.engine.pizzichino.endgame import solve
from bot.engine.pizzichino.simulator import deal, play, slots
from bot.engine.pizzichino.traits import describe
from game.rules.pizzichino import Pizzichino

SIMULATOR = Simulator(
    thirds.NUMBERING, deal, play, thirds.points, describe, thirds.settings, slots, fits=thirds.fits, solve=solve
)
MASTER = Master(Club(Pizzichino(), SIMULATOR, Path(__file__).with_name("weights.npz")), deals=500, playouts=1200)
