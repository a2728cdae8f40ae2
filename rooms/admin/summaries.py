"""What the list says about a table. It comes from an onlooker's snapshot, which holds no hidden card."""

from collections.abc import Collection, Sequence
from typing import NamedTuple

from game.rules.events import Play
from rooms.models import Listing
from rooms.storage import cache, presence
from rooms.table.snapshots import PlayerInfo, snapshot
from rooms.table.state import Table

_READABLE = str.maketrans({"S": "♠", "H": "♥", "D": "♦", "C": "♣"})
_PHASES = {
    "waiting": "Waiting for a guest",
    "cutting": "Cutting",
    "counted": "Between hands",
    "over": "Match over",
    "closed": "Closed",
}


class Seat(NamedTuple):
    name: str
    presence: str
    """Empty for the computer and for a free seat."""


class Summary(NamedTuple):
    """Seats and scores are in chair order, so that they keep their places from hand to hand."""

    seats: list[Seat]
    score: list[int]
    goal: str
    turn: str
    last_move: str
    changed_at: float


def summaries(listings: Sequence[Listing]) -> dict[int, Summary]:
    """By listing. An expired room has none, nor has a table whose log cannot be read."""
    tables = cache.load_many({listing.code: listing.log_id for listing in listings if listing.log_id})
    sockets = presence.sockets_at([table.id for table in tables.values()])
    return {
        listing.pk: _summary(table, sockets[table.id]) for listing in listings if (table := tables.get(listing.code))
    }


def _summary(table: Table, present: Collection[int]) -> Summary:
    seen = snapshot(table, None, present)
    seats = [_seat(player) for player in seen.players]
    by_chair = sorted(range(len(seats)), key=lambda seat: player.chair if (player := seen.players[seat]) else seat)
    board = seen.view.board if seen.view else None
    play = next((event for event in reversed(board.log) if isinstance(event, Play)), None) if board else None
    return Summary(
        seats=[seats[seat] for seat in by_chair],
        score=[seen.match.totals[table.game.side_of(seat)] for seat in by_chair[: table.game.sides]],
        goal=table.game.goal(seen.setup.target),
        turn=seats[board.turn].name if board and seen.phase == "playing" else _PHASES[seen.phase],
        last_move=f"{_in_words(play)} by {seats[play.seat].name}" if play else "",
        changed_at=table.changed_at,
    )


def _seat(player: PlayerInfo | None) -> Seat:
    if player is None:
        return Seat("Free seat", "")
    if player.computer:
        return Seat(f"Computer ({player.level})", "")
    return Seat(player.name or ("Guest" if player.chair else "Host"), "connected" if player.present else "away")


def _in_words(play: Play) -> str:
    cards = " ".join((play.card, "takes", *play.takes) if play.takes else (play.card,)).translate(_READABLE)
    return f"{cards} ({play.call})" if play.call else cards
