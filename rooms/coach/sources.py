"""What a review is about: a hand that is over at one's own table, or a record that is spelled out in the address."""

from typing import Any, NamedTuple

from django.http import HttpRequest
from django.urls import reverse
from django.utils.http import urlsafe_base64_decode, urlsafe_base64_encode
from django.utils.translation import gettext
from msgspec.structs import replace

from game.rules import GAMES
from game.rules.interface import Game, Scores
from game.rules.match import rotate
from game.rules.record import Record, read_records, write_records
from rooms.coach.standings import Standing
from rooms.storage import reading
from rooms.table.changes import Setup
from rooms.table.state import PastHand, Table
from rooms.web import access
from rooms.web.errors import ProblemError


class Person(NamedTuple):
    name: str
    computer: bool = False


class Listed(NamedTuple):
    """A hand in the list of its match."""

    url: str
    game: str
    seat: int
    points: Scores | None
    """That seat's side first. None if the hand was not finished."""


class Subject(NamedTuple):
    """Lists are in the hand's seat order."""

    record: Record
    seat: int
    setup: Setup
    score: Scores
    """The match totals before the hand."""
    people: tuple[Person, ...]
    share_url: str
    """It holds the hand and the score, and nothing of the table or its players."""
    table_url: str = ""
    other_seat_url: str = ""
    match: tuple[Listed, ...] = ()


async def find(request: HttpRequest, **address: str) -> Subject:
    if "code" in address:
        return await _at_table(request, address["code"], int(address["hand"]))
    standing = None
    if "score" in address:
        standing = Standing(tuple(map(int, address["score"].split("-"))), int(address["target"]))
    return _uploaded(address["record"], int(address["seat"]), standing)


def url_of(record: Record, seat: int, standing: Standing) -> str:
    """The address holds the whole hand, so an upload is stored nowhere and its review can be bookmarked."""
    spelled = urlsafe_base64_encode(write_records([replace(record, seal=None)]))
    if standing == Standing.at_start(GAMES[record.game]):
        return reverse("review-record", args=[spelled, seat])
    return reverse("review-in-match", args=[spelled, seat, "-".join(map(str, standing.score)), standing.target])


async def played_hand(table: Table, number: int) -> PastHand:
    for hand in await reading.open_hands(table, "hand", number):
        if hand.record.moves:
            return hand
    raise ProblemError(404, gettext("No review yet"), gettext("A hand can be reviewed once it has been played."))


async def _at_table(request: HttpRequest, code: str, number: int) -> Subject:
    table, chair = await access.find_seated(request, code)
    hand = await played_hand(table, number)
    _check_coached(GAMES[hand.record.game])
    people = tuple(Person(player.name, player.is_computer) for player in hand.players)

    def seat_in(past: PastHand) -> int:
        return next((seat for seat, player in enumerate(past.players) if player.id == table.player(chair).id), 0)

    def listed(past: PastHand) -> Listed:
        points = past.points and rotate(past.points, seat_in(past))
        return Listed(reverse("review", args=[code, past.number]), past.record.game, seat_in(past), points)

    hands = await reading.open_hands(table, "match", hand.match)
    match = tuple(listed(each) for each in hands if each.record.moves)
    seat = seat_in(hand)
    share_url = url_of(hand.record, seat, Standing(hand.totals, hand.setup.target))
    return Subject(
        hand.record, seat, hand.setup, hand.totals, people, share_url, reverse("table", args=[code]), "", match
    )


def _uploaded(spelled: str, seat: int, standing: Standing | None) -> Subject:
    try:
        record, _ = next(read_records(urlsafe_base64_decode(spelled)))
    except ValueError:
        raise _no_such_review() from None
    game = GAMES[record.game]
    _check_coached(game)
    score, target = standing = standing or Standing.at_start(game)
    is_possible = len(score) == game.sides and target in game.targets and game.match_winner(score, target) is None
    if not record.moves or seat >= game.seats or not is_possible:
        raise _no_such_review()
    setup = Setup(game=game.name, options=dict(record.options), target=target)
    # At a table for four, the board itself says who is a partner.
    people = tuple(Person("" if each == seat or game.seats > 2 else gettext("Opponent")) for each in range(game.seats))
    own, other = (url_of(record, each % game.seats, standing) for each in (seat, seat + 1))
    return Subject(record, seat, setup, score, people, own, other_seat_url=other)


def without_coach(game: Game[Any]) -> str:
    return gettext("The coach does not know %(game)s yet.") % {"game": game.title}


def _check_coached(game: Game[Any]) -> None:
    if not game.has_coach:
        raise ProblemError(404, gettext("No review yet"), without_coach(game))


def _no_such_review() -> ProblemError:
    return ProblemError(404, gettext("No such review"), gettext("The link is incomplete. Upload the record again."))
