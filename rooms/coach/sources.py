"""What a review is about: a hand that is over at one's own table, or a record that is spelled out in the address."""

from typing import NamedTuple

from django.http import HttpRequest
from django.urls import reverse
from django.utils.http import urlsafe_base64_decode, urlsafe_base64_encode
from django.utils.translation import gettext
from msgspec.structs import replace

from game.rules import GAMES
from game.rules.interface import Scores
from game.rules.match import rotate
from game.rules.record import Record, read_records, write_records
from rooms.table.changes import Setup
from rooms.table.state import PastHand, Table
from rooms.web import access
from rooms.web.errors import ProblemError


class Person(NamedTuple):
    name: str
    computer: bool = False


class Subject(NamedTuple):
    """Lists are in the hand's seat order."""

    record: Record
    seat: int
    setup: Setup
    score: Scores
    """The match totals before the hand."""
    people: tuple[Person, ...]
    table_url: str = ""
    other_seat_url: str = ""


async def find(request: HttpRequest, **address: str) -> Subject:
    if "code" in address:
        return await _at_table(request, address["code"], int(address["hand"]))
    return _uploaded(address["record"], int(address["seat"]))


def url_of(record: Record, seat: int) -> str:
    """The address holds the whole hand, so an upload is stored nowhere and its review can be bookmarked."""
    return reverse("review-record", args=[urlsafe_base64_encode(write_records([replace(record, seal=None)])), seat])


async def _at_table(request: HttpRequest, code: str, number: int) -> Subject:
    table, chair = await access.find_seated(request, code)
    hand = next((hand for hand in table.open_hands() if hand.number == number and hand.record.moves), None)
    if hand is None:
        raise ProblemError(404, gettext("No review yet"), gettext("A hand can be reviewed once it has been played."))
    people = [Person(player.name, player.is_computer) for _, player in table.seated()]
    seat = (chair - hand.first) % table.game.seats
    score = rotate(_totals_before(table, hand), hand.first)
    return Subject(hand.record, seat, table.setup, score, rotate(people, hand.first), reverse("table", args=[code]))


def _totals_before(table: Table, hand: PastHand) -> Scores:
    """A table keeps the running score of its latest match only, so a hand of an earlier one is reviewed at nil all."""
    match = table.match
    if hand.match != match.number:
        return (0,) * table.game.sides
    counted = sum(past.is_counted and past.match == match.number and past.number < hand.number for past in table.past)
    return tuple(
        total - sum(points[side] for points in match.hands[counted:]) for side, total in enumerate(match.totals)
    )


def _uploaded(spelled: str, seat: int) -> Subject:
    try:
        record, _ = next(read_records(urlsafe_base64_decode(spelled)))
    except ValueError:
        record = None
    if record is None or not record.moves or seat >= GAMES[record.game].seats:
        raise ProblemError(404, gettext("No such review"), gettext("The link is incomplete. Upload the record again."))
    game = GAMES[record.game]
    setup = Setup(game=game.name, options=dict(record.options), target=game.default_target)
    people = tuple(Person("" if each == seat else gettext("Opponent")) for each in range(game.seats))
    return Subject(record, seat, setup, (0,) * game.sides, people, "", url_of(record, (seat + 1) % game.seats))
