"""Who holds each chair: sitting down, changing places, computers, and the ways back into a lost seat.

Wherever a decision takes `away`, that is the chairs whose people have been away for two minutes.
"""

from collections.abc import Collection, Sequence

from bot.engine import DEFAULT_LEVEL, Level
from game.rules.errors import RefusalError
from game.rules.record import Record
from game.rules.seal import COMPUTER_CUT
from rooms.table import changes, messages
from rooms.table.changes import Change
from rooms.table.clock import Clock
from rooms.table.decisions import checks, dealing
from rooms.table.state import Table


def against_computer(table: Table, key: str) -> list[Change]:
    return dealing.if_due(table, *_person_and_computers(table, key))


def practice(table: Table, key: str, record: Record, seat: int) -> list[Change]:
    """Seats the player where `record` leaves off, in `seat`, with computers in the other chairs."""
    dealt = changes.Dealt(first=-seat % table.game.seats, deck=record.deck)
    return [*_person_and_computers(table, key), dealt, *map(changes.Moved, record.moves)]


def daily(table: Table, key: str, secret: bytes, first: int) -> list[Change]:
    """Nobody cuts, so that one secret gives everyone the same cards."""
    cuts = [changes.Cut(chair, COMPUTER_CUT) for chair in range(table.game.seats)]
    return [*_person_and_computers(table, key), changes.Dealt(first, secret), *cuts]


def host(table: Table, key: str, name: str) -> list[Change]:
    return [changes.Sat(0, key, name), *dealing.seal_ahead(table)]


def gathered(table: Table, people: Sequence[tuple[str, str]]) -> list[Change]:
    """Seats these keys and names in this order, and the computer in any chair that is left."""
    seated = [changes.Sat(chair, key, name) for chair, (key, name) in enumerate(people)]
    computers = [changes.Sat(chair, None, level=DEFAULT_LEVEL) for chair in range(len(people), table.game.seats)]
    return dealing.if_due(table, *seated, *computers)


def sit(table: Table, key: str, name: str, chair: int | None = None, program: bool = False) -> list[Change]:
    """Without `chair`, the lowest free one."""
    checks.is_open(table)
    if table.chair_of(key) is not None:
        return []
    if not (free := table.free_chairs()):
        raise RefusalError("full", "every seat is taken")
    if chair is not None and chair not in free:
        raise RefusalError("chair_taken", "that chair is taken")
    return dealing.if_due(table, changes.Sat(free[0] if chair is None else chair, key, name, program=program))


def change_chair(table: Table, chair: int, request: messages.Chair) -> list[Change]:
    checks.is_open(table)
    checks.has_chair(table, request.chair)
    if request.chair == chair:
        return []
    _check_not_dealt(table)
    checks.may_grow(table)
    return [changes.Swapped((chair, request.chair))]


def seat_computer(table: Table, chair: int, request: messages.Computer, away: Collection[int]) -> list[Change]:
    """Gives the computer a free chair, or has it stand in for someone who is away. With no level, frees its chair."""
    checks.is_open(table)
    if table.game.seats == 2 or not table.is_room:
        raise RefusalError("no_computer", "only a room for four can give a chair to the computer")
    checks.has_chair(table, request.chair)
    if request.level and request.level not in table.game.levels:
        raise RefusalError("malformed", f"the levels of {table.game.title} are {', '.join(table.game.levels)}")
    player = table.players[request.chair]
    if player is None:
        return dealing.if_due(table, changes.Sat(request.chair, None, level=request.level)) if request.level else []
    if request.level is None and player.is_computer:
        _check_not_dealt(table)
        checks.may_grow(table)
        return [changes.Left(request.chair)]
    if request.level is None or player.level:
        return []
    if request.chair not in away:
        raise checks.not_away()
    return _stand_in(table, [request.chair], request.level)


def replace_late(table: Table, clock: Clock) -> list[Change]:
    """In a game for four, the computer takes over from anyone whose clock has run out."""
    late = clock.overdue(table) if table.game.seats > 2 else []
    return _stand_in(table, late, DEFAULT_LEVEL) if late else []


def come_back(table: Table, chair: int) -> list[Change]:
    """Ends the computer's standing in."""
    return [changes.StoodIn(chair, None)] if table.player(chair).level and not table.closed else []


def knock(table: Table, chair: int, key: str) -> list[Change]:
    checks.is_open(table)
    checks.among_friends(table)
    earlier = table.knock_of(key)
    is_known = table.chair_of(key) is not None or (earlier and earlier.is_waiting)
    return [] if is_known or table.players[chair] is None else [changes.Knocked(chair, key)]


def answer(table: Table, chair: int, request: messages.Admit, away: Collection[int]) -> list[Change]:
    """Before the deal, a player may also let another browser into her own chair.

    After it the approver could be letting himself in, and would then know two seats' cards. So a live hand is voided.
    """
    checks.is_open(table)
    asked = next((knock for knock in table.waiting_knocks() if knock.id == request.knock), None)
    if asked is None or (request.allow and table.chair_of(asked.key) is not None):
        raise RefusalError("stale", "that request is no longer waiting")
    if not request.allow:
        return [changes.Answered(admitted=False, knock=asked.id)]
    if asked.chair not in away and not (asked.chair == chair and table.hand is None):
        raise checks.not_away()
    return [changes.Answered(admitted=True, knock=asked.id), *dealing.afresh(table)]


def reclaim(table: Table, key: str, wants_redeal: bool) -> list[Change]:
    """The hand goes on, or whoever held both keys could void any hand that went badly. She may ask for a fresh one."""
    checks.is_open(table)
    chair = table.lost_chair_of(key)
    if chair is None:
        return []
    asks = wants_redeal and table.is_hand_live and table.voters("redeal", chair)
    return [changes.Reclaimed(chair), *([changes.Proposed(chair, "redeal")] if asks else [])]


def change_key(table: Table, name: str, key: str) -> list[Change]:
    """The organiser sees the new key and may be playing too, so a live hand is voided as for any other readmission."""
    chairs = [chair for chair, player in table.people() if player.name == name and player.key != key]
    if not chairs:
        return []
    checks.may_grow(table)
    return [changes.Rekeyed(chairs[0], key), *dealing.afresh(table)]


def unwatch(table: Table, chair: int, request: messages.Unwatch) -> list[Change]:
    if table.evening:
        raise RefusalError("arranged", "a club evening's tables can always be watched")
    checks.may_grow(table)
    return [changes.Unwatched()] if request.watch == table.watch_path else []


def _stand_in(table: Table, chairs: Sequence[int], level: Level) -> list[Change]:
    uncut = table.awaited() if table.phase == "cutting" else []
    cuts = [changes.Cut(chair, COMPUTER_CUT) for chair in chairs if chair in uncut]
    return dealing.if_due(table, *(changes.StoodIn(chair, level) for chair in chairs), *cuts)


def _person_and_computers(table: Table, key: str) -> list[Change]:
    computers = (changes.Sat(chair, None, level=table.setup.level) for chair in range(1, table.game.seats))
    return [changes.Sat(0, key), *computers]


def _check_not_dealt(table: Table) -> None:
    if table.hand:
        raise RefusalError("already_dealt", "chairs can change only until the deal")
