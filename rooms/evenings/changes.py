"""Every write to an evening. These block, so the event loop calls them through `database.run`."""

import contextlib
import secrets
import time
from collections.abc import Iterator, Sequence
from functools import partial

from django.db.models import F
from django.utils.translation import gettext_lazy

from game import store
from rooms.evenings.state import State, read
from rooms.models import Evening, Member, Pairing, searchable
from rooms.storage import services
from rooms.table.changes import Opened, Setup
from rooms.table.decisions import seating

FEWEST_PLAYERS, MOST_PLAYERS = 4, 64


class EveningError(Exception):
    """A change that does not fit the evening. Its text is lazy, since the database's thread has no language."""


def enter(code: str, name: str, key: str, partner: str = "", is_late: bool = False) -> None:
    """`partner` is the id of a member who has none yet. A latecomer is added by the organiser."""
    with _changing(code) as state:
        if state.member_with(key):
            return
        if state.evening.is_over or (state.evening.round and not is_late):
            raise EveningError(gettext_lazy("The evening has begun. Only the organiser can add a player now."))
        if len(state.members) >= MOST_PLAYERS:
            raise EveningError(gettext_lazy("An evening has 64 players at most."))
        if not name or searchable(name) in [searchable(member.name) for member in state.members]:
            raise EveningError(gettext_lazy("Each player needs a name that nobody else here has."))
        chosen = [member for member in state.unpartnered() if str(member.pk) == partner]
        if partner and not chosen:
            raise EveningError(gettext_lazy("That player already has a partner."))
        member = Member.objects.create(evening=state.evening, name=name, key=key)
        company = [member, *(chosen or (state.unpartnered()[:1] if state.evening.round else []))]
        if len(company) == state.entry_size:
            _make_entry(company, max(state.entries(), default=-1) + 1)


def start(code: str) -> None:
    """Draws the pairs that are missing, and the order of entries. `rounds.find` then seats the first round."""
    with _changing(code) as state:
        if state.evening.round:
            return
        if len(state.members) < FEWEST_PLAYERS:
            raise EveningError(gettext_lazy("An evening needs at least four players."))
        dice, size, single = secrets.SystemRandom(), state.entry_size, state.unpartnered()
        dice.shuffle(single)
        entries = [
            *state.entries().values(),
            *(single[at : at + size] for at in range(0, len(single) - size + 1, size)),
        ]
        dice.shuffle(entries)
        for number, members in enumerate(entries):
            _make_entry(members, number)
        Evening.objects.filter(code=code).update(founders=len(entries), round=1)


def seat_round(planned: State, number: int, meetings: Sequence[tuple[int, ...]]) -> None:
    """Does nothing if the evening has changed since the round was planned. With no meetings, the evening is over."""
    evening = planned.evening
    with store.brief_transaction():
        unchanged = Evening.objects.filter(pk=evening.pk, revision=evening.revision)
        fields = {"round": number} if meetings else {"is_over": True}
        if not unchanged.update(revision=F("revision") + 1, active_at=time.time(), **fields):
            return
        for entries in meetings:
            pairing = Pairing(evening=evening, round=number, home=entries[0], winning_side=0)
            if len(entries) == 2:
                _open_table(planned, pairing, entries[1])
            pairing.save()


def withdraw(code: str, member_id: int) -> Pairing | None:
    """Before the start it removes them. Afterwards their entry forfeits the pairing that is returned, if any."""
    with _changing(code) as state:
        member = _member(state, member_id)
        if not state.evening.round:
            state.evening.members.filter(entry=member.entry).exclude(entry=None).update(entry=None)
            member.delete()
            return None
        company = [member] if member.entry is None else state.entries()[member.entry]
        Member.objects.filter(pk__in=[each.pk for each in company]).update(withdrawn=True)
        if pairing := state.open_pairing(member):
            unfinished = Pairing.objects.filter(pk=pairing.pk, winning_side=None)
            unfinished.update(winning_side=int(pairing.home == member.entry))
        return pairing


def decide(code: str, pairing_id: int, side: int, scores: tuple[int, int]) -> Pairing:
    """Awards a no-show, or corrects a result."""
    with _changing(code) as state:
        pairing = next((each for each in state.pairings if each.pk == pairing_id and each.away is not None), None)
        if pairing is None:
            raise EveningError(gettext_lazy("This evening has no such table."))
        Pairing.objects.filter(pk=pairing_id).update(winning_side=side, home_score=scores[0], away_score=scores[1])
        return pairing


def give_key(code: str, member_id: int, key: str) -> Member:
    with _changing(code) as state:
        member = _member(state, member_id)
        Member.objects.filter(pk=member_id).update(key=key)
        return member


def finish(code: str) -> None:
    with _changing(code):
        Evening.objects.filter(code=code).update(is_over=True)


@contextlib.contextmanager
def _changing(code: str) -> Iterator[State]:
    """Raising the revision locks the evening's row, so changes come one at a time."""
    with store.brief_transaction():
        Evening.objects.filter(code=code).update(revision=F("revision") + 1, active_at=time.time())
        if (state := read(code)) is None:
            raise EveningError(gettext_lazy("This evening has been cleared away."))
        yield state


def _member(state: State, member_id: int) -> Member:
    member = next((member for member in state.members if member.pk == member_id), None)
    if member is None:
        raise EveningError(gettext_lazy("This evening has no such player."))
    return member


def _make_entry(members: Sequence[Member], number: int) -> None:
    Member.objects.filter(pk__in=[member.pk for member in members]).update(entry=number)


def _open_table(state: State, pairing: Pairing, away: int) -> None:
    """The home entry has the even chairs, and so is side 0."""
    evening, game, entries = state.evening, state.game, state.entries()
    people = [(each.key, each.name) for row in zip(entries[pairing.home], entries[away], strict=True) for each in row]
    setup = Setup(game=game.name, options=dict(game.default_options), target=evening.target)
    opening = Opened(setup, access="evening", evening=evening.code)
    table = services.open_table(opening, partial(seating.gathered, people=people))
    pairing.away, pairing.winning_side = away, None
    pairing.log_id, pairing.code, pairing.watch_path = table.id, table.code, table.watch_path
