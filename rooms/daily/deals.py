"""The day's deals. Each secret is drawn on its own day, so nothing that is stored or shown leads to tomorrow's."""

import secrets
import time
from datetime import date, datetime
from zoneinfo import ZoneInfo

from game.rules import GAMES
from game.rules.match import Hand
from game.rules.seal import COMPUTER_CUT, SECRET_BYTES
from rooms.models import DailyDeal
from rooms.table.changes import Setup

GAME_NAMES = ("spizzichino", "scopa", "briscola")
CHAIR = 0
"""The player's."""


def today() -> str:
    return datetime.fromtimestamp(time.time(), ZoneInfo("Europe/Rome")).date().isoformat()


def todays(game: str) -> DailyDeal:
    """Whoever asks first draws it. A conflict is ignored, since an error would put the secret in the database's log."""
    day = today()
    stored = DailyDeal.objects.filter(day=day, game=game)
    if deal := stored.first():
        return deal
    drawn = DailyDeal(day=day, game=game, secret=secrets.token_hex(SECRET_BYTES))
    DailyDeal.objects.bulk_create([drawn], ignore_conflicts=True)
    return stored.get()


def setup_of(deal: DailyDeal) -> Setup:
    game = GAMES[deal.game]
    options = dict(game.default_options)
    return Setup(game=game.name, options=options, target=game.default_target, level="master", daily=deal.day)


def first_chair(deal: DailyDeal) -> int:
    """The player leads every other day."""
    return date.fromisoformat(deal.day).toordinal() % 2


def hand_of(deal: DailyDeal) -> Hand:
    """As it is dealt at every table."""
    game, secret = GAMES[deal.game], bytes.fromhex(deal.secret)
    hand = Hand(
        game=game, options=game.default_options, number=1, first=first_chair(deal), secret=secret, cuts=(None, None)
    )
    return hand.with_cut(0, COMPUTER_CUT).with_cut(1, COMPUTER_CUT)
