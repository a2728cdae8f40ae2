"""All that one chair, or an onlooker, is sent about a table. Cards come from that seat's View and nowhere else.

Every list is in the seat order of the hand on the table, as the View is.
"""

import math
from collections.abc import Collection, Mapping
from typing import Any

from msgspec import Struct

from bot.engine import Level
from game.rules.cards import Card, Move
from game.rules.interface import Count, Game, Offer, Scores, View
from game.rules.match import Hand, rotate
from game.rules.seal import COMPUTER_CUT, Seal, commitment
from rooms.table.changes import CloseReason, Matter, Setup, Terms
from rooms.table.clock import Clock
from rooms.table.decisions import consent
from rooms.table.messages import Message, Said
from rooms.table.state import Phase, Table


class PlayerInfo(Struct):
    id: int
    chair: int
    name: str
    computer: bool
    """Whether the computer makes this chair's moves."""
    level: Level | None
    stand_in: bool
    """Whether it makes them for a person who is away."""
    present: bool
    ready: bool
    readmissions: int
    program: bool


class MatchInfo(Struct):
    number: int
    totals: Scores
    before: Scores
    hands: list[Scores]
    winner: int | None
    resigned: int | None
    timed_out: bool
    abandoned: int | None
    tally: Scores


class HandInfo(Struct):
    number: int
    dealer: int
    moves: int
    hash: str | None
    has_cut: list[bool]
    your_cut: str | None
    seal: Seal | None
    voided: Seal | None
    previous: int | None
    """The number of the last hand before this one that can be reviewed."""


class NextHand(Struct):
    number: int
    dealer: int
    hash: str


class ClockInfo(Struct):
    seconds: float
    """How many are left. It is 0 once they have run out."""
    chairs: list[int]


class KnockInfo(Struct):
    id: int
    chair: int
    word: str
    others: int
    """How many more requests wait behind this one."""


class ProposalInfo(Struct):
    id: int
    matter: Matter
    chair: int
    waiting_for: list[int]
    declined: int | None
    terms: Terms | None


class Blocked(Struct):
    code: str
    detail: dict[str, str]


class Snapshot(Message, frozen=True, kw_only=True, tag="snapshot"):
    revision: int
    phase: Phase
    closed: CloseReason | None
    setup: Setup
    values: list[tuple[str, int]]
    you: int | None
    players: list[PlayerInfo | None]
    knock: KnockInfo | None
    proposal: ProposalInfo | None
    can_leave: bool
    match: MatchInfo
    hand: HandInfo | None
    next_hand: NextHand | None
    clock: ClockInfo | None
    missed: list[Said]
    watch: str | None
    onlookers: int
    view: View[Any] | None
    legal: tuple[Move, ...]
    offers: list[Offer]
    """Each move of `legal`, taken apart."""
    blocked: Mapping[Card, Blocked]
    count: Count | None


def snapshot(
    table: Table, chair: int | None, present: Collection[int], onlookers: int = 0, clock: Clock | None = None
) -> Snapshot:
    """`chair` is None for an onlooker. `present` is the chairs that are connected."""
    game, hand, phase = table.game, table.hand, table.phase
    first = hand.first if hand else 0
    seat = chair if hand is None or chair is None else hand.seat_of(chair)
    view = game.view(hand.state, seat) if hand and hand.state else None
    legal = game.legal(view) if view and phase == "playing" else ()
    next_hand = _next_hand(table)
    players = [_player(table, place, place in present) for place in range(game.seats)]
    return Snapshot(
        revision=table.revision,
        phase=phase,
        closed=table.closed,
        setup=table.setup,
        values=list(game.values.items()),
        you=seat,
        players=list(rotate(players, first)),
        knock=None if chair is None else _knock(table),
        proposal=_proposal(table, chair, present),
        can_leave=chair is not None and consent.can_leave(table, chair),
        match=_match(table, first),
        hand=_hand(table, hand, seat) if hand else _undealt(table, next_hand, chair) if next_hand else None,
        next_hand=next_hand if hand else None,
        clock=_clock(table, clock) if clock and table.setup.clock else None,
        missed=[] if chair is None else _missed(table, chair),
        watch=None if chair is None else table.watch_path,
        onlookers=onlookers,
        view=view,
        legal=legal,
        offers=list(map(game.offer, legal)),
        blocked=_blocked(game, view) if view and legal else {},
        count=game.count(view.board) if view and view.board.turn is None else None,
    )


def _player(table: Table, chair: int, present: bool) -> PlayerInfo | None:
    if (player := table.players[chair]) is None:
        return None
    is_offer_standing = present or not table.match.is_over
    return PlayerInfo(
        id=player.id,
        chair=chair,
        name=player.name,
        computer=bool(player.level),
        level=player.level,
        stand_in=bool(player.level and player.key),
        present=present or player.is_computer,
        ready=(player.ready and is_offer_standing) or bool(player.level),
        readmissions=player.readmissions,
        program=player.program,
    )


def _knock(table: Table) -> KnockInfo | None:
    """The oldest, so that a request never changes under the finger that is approving it."""
    waiting = table.waiting_knocks()
    return KnockInfo(waiting[0].id, waiting[0].chair, waiting[0].word, len(waiting) - 1) if waiting else None


def _proposal(table: Table, chair: int | None, present: Collection[int]) -> ProposalInfo | None:
    """Only for those whom it concerns: a pair's talk of resigning is not for their opponents."""
    if (proposal := consent.standing(table, present)) is None:
        return None
    voters = table.voters(proposal.matter, proposal.chair)
    if chair != proposal.chair and chair not in voters:
        return None
    waiting_for = [voter for voter in voters if voter not in proposal.agreed]
    return ProposalInfo(proposal.id, proposal.matter, proposal.chair, waiting_for, proposal.declined, proposal.terms)


def _match(table: Table, first: int) -> MatchInfo:
    match, game = table.match, table.game
    return MatchInfo(
        number=match.number,
        totals=rotate(match.totals_with(table.hand) if table.hand else match.totals, first),
        before=rotate(match.totals, first),
        hands=[rotate(points, first) for points in match.hands],
        winner=None if match.winner is None else (match.winner - first) % game.sides,
        resigned=None if match.resigned is None else (match.resigned - first) % game.seats,
        timed_out=match.timed_out,
        abandoned=None if match.abandoned is None else (match.abandoned - first) % game.seats,
        tally=rotate(table.tally, first),
    )


def _hand(table: Table, hand: Hand, seat: int | None) -> HandInfo:
    return HandInfo(
        number=hand.number,
        dealer=hand.dealer,
        moves=len(hand.moves),
        hash=None if hand.secret is None else commitment(hand.secret),
        has_cut=[cut is not None for cut in hand.cuts],
        your_cut=None if seat is None else hand.cuts[seat],
        seal=hand.seal() if table.is_revealed and hand.state else None,
        voided=table.voided,
        previous=table.previous,
    )


def _next_hand(table: Table) -> NextHand | None:
    if table.ahead is None or table.closed or (first := table.next_first) is None:
        return None
    return NextHand(table.hands_dealt + 1, (first - 1) % table.game.seats, commitment(table.ahead.secret))


def _undealt(table: Table, hand: NextHand, chair: int | None) -> HandInfo:
    """A waiting room's first hand, which can already be cut. Until the deal, lists are in chair order."""
    cuts = [player and (COMPUTER_CUT if player.level else player.cut_ahead) for player in table.players]
    has_cut = [cut is not None for cut in cuts]
    your_cut = None if chair is None else table.player(chair).cut_ahead
    return HandInfo(hand.number, hand.dealer, 0, hand.hash, has_cut, your_cut, seal=None, voided=None, previous=None)


def _clock(table: Table, clock: Clock) -> ClockInfo | None:
    chairs = table.awaited()
    return ClockInfo(max(0, math.ceil(10 * clock.left(table)) / 10), chairs) if chairs else None


def _missed(table: Table, chair: int) -> list[Said]:
    missed = table.player(chair).missed
    return [Said(place, phrase) for speaker, phrase in missed for place, each in table.seated() if each.id == speaker]


def _blocked(game: Game[Any], view: View[Any]) -> dict[Card, Blocked]:
    return {card: Blocked(objection.code, objection.detail) for card, objection in game.blocked(view).items()}
