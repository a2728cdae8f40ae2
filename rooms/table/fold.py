"""What each change in a log does to a table. Only an illegal move is refused here: the rest is for `decisions`."""

import hashlib
from collections.abc import Iterable
from functools import reduce
from typing import assert_never

from msgspec.structs import replace

from game.rules import GAMES
from game.rules.interface import add, swap
from game.rules.match import Hand, Match
from game.rules.seal import COMPUTER_CUT
from rooms.table import changes
from rooms.table.changes import Change, Setup
from rooms.table.state import Knock, PastHand, Player, Proposal, Table

# Easy to say over the phone, in Italian or English.
_KNOCK_WORDS = (
    *("banana", "cinema", "domino", "gondola", "laguna", "limone", "mandolino", "mosaico", "oliva", "opera"),
    *("panorama", "pasta", "piano", "pizza", "radio", "risotto", "sole", "tango", "tigre", "trombone"),
    *("violino", "vulcano", "zebra"),
)
_KNOCKS_KEPT = 8


def opened(table_id: int, code: str, change: changes.Opened, at: float) -> Table:
    game = GAMES[change.setup.game]
    nothing = (0,) * game.sides
    return Table(
        id=table_id,
        code=code,
        access=change.access or ("visit" if change.setup.level else "invitation"),
        setup=_with_every_option(change.setup),
        players=(None,) * game.seats,
        match=Match(number=1, totals=change.totals or nothing),
        tally=nothing,
        changed_at=at,
        review=change.review,
        evening=change.evening,
    )


def after(table: Table, decided: Iterable[Change], at: float) -> Table:
    for change in decided:
        revision, played_at = table.revision + 1, table.played_at
        if isinstance(change, changes.Playing):
            table, played_at = _play(table, change), at
        elif isinstance(change, changes.Seating):
            table, played_at = _seat(table, change, at), at if isinstance(change, changes.StoodIn) else played_at
        elif isinstance(change, changes.Talking):
            table = _talk(table, change)
        elif isinstance(change, changes.Closed):
            table = replace(table, closed=change.reason, knocks=(), proposal=None)
        else:
            raise ValueError("a table is opened once")
        table = replace(table, revision=revision, changed_at=at, played_at=played_at)
    return table


def put_away(before: Table, change: Change, now: Table) -> PastHand | None:
    """The hand that `change` took off the table, if it may now be shown. One that was taken back is still in play."""
    is_gone = before.hand and (now.hand is None or now.hand.number != before.hand.number)
    return before.as_past() if is_gone and not isinstance(change, changes.TookBack) else None


def _talk(table: Table, change: changes.Talking) -> Table:
    match change:
        case changes.Said(chair, phrase, to):
            for place in to:
                table = _with_player(
                    table, place, missed=(*table.player(place).missed, (table.player(chair).id, phrase))
                )
            return table
        case changes.Heard(chair):
            return _with_player(table, chair, missed=())
        case changes.Proposed(chair, matter, terms):
            return replace(table, proposal=Proposal(table.revision + 1, matter, (chair,), terms))
        case changes.Agreed(chair):
            assert table.proposal is not None
            return replace(table, proposal=replace(table.proposal, agreed=(*table.proposal.agreed, chair)))
        case changes.Declined(chair):
            assert table.proposal is not None
            return replace(table, proposal=replace(table.proposal, declined=chair))
        case _:
            assert_never(change)


def _play(table: Table, change: changes.Playing) -> Table:
    match change:
        case changes.Moved(move):
            return _with_move(table, _hand(table).with_move(move))
        case changes.Cut(chair, cut):
            return replace(table, hand=_hand(table).with_cut(chair, cut))
        case changes.Dealt():
            return _with_deal(table, change)
        case changes.Sealed():
            return replace(table, ahead=change, players=_unready(table))
        case changes.CutAhead(chair, cut):
            return _with_player(table, chair, cut_ahead=cut)
        case changes.TookBack(number):
            return _taken_back(table, number)
        case changes.Readied(chair, ready):
            return _with_player(table, chair, ready=ready, cut_ahead=None)
        case changes.Resigned(chair, timed_out):
            winner = table.game.side_of(chair + 1)
            return _ended(table, replace(table.match, resigned=chair, timed_out=timed_out, winner=winner))
        case changes.Abandoned(chair):
            return _ended(table, replace(table.match, abandoned=chair))
        case changes.Renewed(terms):
            table = replace(_cleared(table), setup=_with_every_option(terms.setup))
            return _swapped(table, terms.swap) if terms.swap else table
        case changes.Restored(secret):
            return _sealed_again(table, secret)
        case _:
            assert_never(change)


def _seat(table: Table, change: changes.Seating, at: float) -> Table:
    match change:
        case changes.Sat(chair, key, name, level, program):
            level = None if key else level or table.setup.level
            player = Player(id=table.revision + 1, name=name, key=key, first_key=key, level=level, sat_at=at)
            knocks = tuple(knock for knock in table.knocks if knock.key != key)
            table = replace(table, players=swap(table.players, chair, replace(player, program=program)), knocks=knocks)
            return table if table.watch_token else _with_watch_token(table)
        case changes.Unwatched():
            return _with_watch_token(table)
        case changes.Left(chair):
            table = _cleared(table)
            knocks = tuple(knock for knock in table.knocks if knock.chair != chair)
            return replace(table, players=swap(table.players, chair, None), knocks=knocks)
        case changes.Swapped(chairs):
            return _swapped(table, chairs)
        case changes.StoodIn(chair, level):
            # A proposal lapses, since it may have been waiting for this player or now needs their word.
            return _with_player(replace(table, proposal=None), chair, level=level)
        case changes.Knocked(chair, key):
            return _with_knock(table, chair, key)
        case changes.Answered():
            return _with_answer(table, change)
        case changes.Rekeyed(chair, key):
            readmissions = table.player(chair).readmissions + 1
            return _with_player(table, chair, key=key, first_key=key, readmissions=readmissions)
        case changes.Reclaimed(chair):
            return _with_player(table, chair, key=table.player(chair).first_key)
        case _:
            assert_never(change)


def _with_every_option(setup: Setup) -> Setup:
    """An option that was added after the table was stored has its default."""
    return replace(setup, options={**GAMES[setup.game].default_options, **setup.options})


def _hand(table: Table) -> Hand:
    assert table.hand is not None
    return table.hand


def _with_move(table: Table, hand: Hand) -> Table:
    table = replace(table, hand=hand)
    if not hand.is_counted:
        return table
    if table.proposal and table.proposal.matter != "resign":
        table = replace(table, proposal=None)
    if table.setup.daily:
        margin = hand.margin(0)
        return _ended(table, replace(table.match, winner=int(margin < 0) if margin else None, is_drawn=not margin))
    winner = table.game.match_winner(table.match.totals_with(hand), table.setup.target)
    return table if winner is None else _ended(table, replace(table.match, winner=winner))


def _ended(table: Table, match: Match) -> Table:
    """Nobody is ready for a rematch merely because they were ready for the next hand."""
    tally = table.tally if match.winner is None else add(table.tally, match.winner, 1)
    return replace(table, match=match, tally=tally, players=_unready(table), proposal=None)


def _cleared(table: Table) -> Table:
    """With the hand put away and the score brought forward, or back to nothing after a finished match."""
    match, hand = table.match, table.hand
    if hand:
        is_void = hand.state and not hand.is_counted and not match.is_over
        previous = hand.number if hand.moves else table.previous
        table = replace(table, previous=previous, voided=hand.seal() if is_void else None)
    if match.is_over:
        match = Match(number=match.number + 1, totals=(0,) * table.game.sides)
    elif hand and hand.is_counted:
        match = match.after(hand)
    return replace(table, hand=None, match=match, players=_unready(table), proposal=None)


def _with_deal(table: Table, dealt: changes.Dealt) -> Table:
    hand = Hand(
        game=table.game,
        options=table.setup.options,
        number=table.hands_dealt + 1,
        first=dealt.first,
        secret=dealt.secret,
        cuts=(None,) * table.game.seats,
    )
    return replace(_cleared(table), hand=hand.with_deck(dealt.deck) if dealt.deck else hand, hands_dealt=hand.number)


def _taken_back(table: Table, number: int) -> Table:
    """The hand as it was is not kept, since its record would show the cards still to be played."""
    last = _hand(table)
    start = replace(last, number=last.number + 1, secret=None, moves=()).with_deck(last.deck)
    hand = reduce(Hand.with_move, last.moves[:number], start)
    return replace(table, hand=hand, hands_dealt=hand.number, voided=None, setup=replace(table.setup, practice=True))


def _sealed_again(table: Table, secret: bytes) -> Table:
    """The two new secrets are hashed apart, so that revealing one says nothing of the other."""
    if table.setup.daily:  # it must stay the hand that everyone else is playing
        return table
    if table.ahead:
        table = _play(table, replace(table.ahead, secret=hashlib.sha256(secret + b"next").digest()))
    if not table.is_hand_live or _hand(table).secret is None:
        return table
    table = _with_deal(table, changes.Dealt(_hand(table).first, hashlib.sha256(secret + b"this").digest()))
    for chair, player in table.seated():
        if player.level:
            table = _play(table, changes.Cut(chair, COMPUTER_CUT))
    return table


def _swapped(table: Table, chairs: tuple[int, int]) -> Table:
    """The tally starts again, since it belonged to the sides as they were."""
    one, other = chairs
    moving = [player and replace(player, cut_ahead=None) for player in (table.players[one], table.players[other])]
    players = swap(swap(table.players, one, moving[1]), other, moving[0])
    return replace(table, players=players, knocks=(), tally=(0,) * table.game.sides)


def _with_watch_token(table: Table) -> Table:
    """The table's number, and a hash that only the log can make and that leads to neither the code nor a key."""
    digest = hashlib.sha256(f"watch {table.code} {table.host.first_key} {table.revision}".encode()).hexdigest()
    return replace(table, watch_token=f"{table.id:x}-{digest[:20]}")


def _with_knock(table: Table, chair: int, key: str) -> Table:
    """The host's key, which no asker knows, picks the word. No two requests that are kept share one."""
    start = int((table.host.first_key or "").encode().hex() or "0", 16) + table.revision
    words = (_KNOCK_WORDS[(start + step) % len(_KNOCK_WORDS)] for step in range(len(_KNOCK_WORDS)))
    word = next(word for word in words if all(word != knock.word for knock in table.knocks))
    return replace(table, knocks=(*table.knocks, Knock(table.revision + 1, chair, key, word))[-_KNOCKS_KEPT:])


def _with_answer(table: Table, answer: changes.Answered) -> Table:
    """Letting one asker in refuses the others who want that chair."""
    asked = next(knock for knock in reversed(table.knocks) if answer.knock in (knock.id, None))

    def is_settled(knock: Knock) -> bool:
        return knock is asked or answer.knock is None or (answer.admitted and knock.chair == asked.chair)

    kept = (knock for knock in table.knocks if not (answer.admitted and knock is asked))
    table = replace(table, knocks=tuple(replace(each, is_waiting=False) if is_settled(each) else each for each in kept))
    if not answer.admitted:
        return table
    readmissions = table.player(asked.chair).readmissions + bool(table.hands_dealt)
    return _with_player(table, asked.chair, key=asked.key, readmissions=readmissions)


def _with_player(table: Table, chair: int, **fields: object) -> Table:
    return replace(table, players=swap(table.players, chair, replace(table.player(chair), **fields)))


def _unready(table: Table) -> tuple[Player | None, ...]:
    return tuple(player and replace(player, ready=False, cut_ahead=None) for player in table.players)
