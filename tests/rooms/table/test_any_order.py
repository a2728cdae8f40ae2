"""Whatever players ask for, in whatever order, a table either refuses or keeps these promises."""

import contextlib

from hypothesis import settings
from hypothesis import strategies as some
from hypothesis.stateful import RuleBasedStateMachine, initialize, invariant, precondition, rule

from game.rules import GAMES
from game.rules.errors import RefusalError
from rooms.table import changes, checkpoints, fold, messages
from rooms.table.decisions import consent, play, seating
from tests.rooms.table.tables import Bench

KEYS = some.sampled_from(["anna", "bruno", "carla", "dario", "phone", "stranger"])
PLACES = some.integers(0, 3)
CHAIRS = some.sets(PLACES)
is_dealt = precondition(lambda self: self.bench.table.hand)


class AnyOrder(RuleBasedStateMachine):
    @initialize(game=some.sampled_from(list(GAMES)), guests=some.integers(0, 3))
    def open(self, game, guests):
        self.bench = Bench(game, people=["anna", "bruno", "carla", "dario"][: min(1 + guests, GAMES[game].seats)])

    def ask(self, decide, place, *arguments, may_void=False, **named):
        """As one of the people at the table. Only some requests may void a hand."""
        people = self.bench.table.people()
        self.attempt(decide, people[place % len(people)][0], *arguments, may_void=may_void, **named)

    def attempt(self, decide, *arguments, may_void=False, **named):
        before = self.bench.table
        with contextlib.suppress(RefusalError):
            self.bench.do(decide, *arguments, **named)
        now = self.bench.table
        assert may_void or not before.is_hand_live or now.hand.secret == before.hand.secret

    @rule(key=KEYS, chair=some.none() | PLACES)
    def sit(self, key, chair):
        self.attempt(seating.sit, key, key, chair)

    @rule(place=PLACES, chair=PLACES)
    def change_chair(self, place, chair):
        self.ask(seating.change_chair, place, messages.Chair(chair))

    @rule(place=PLACES, chair=PLACES, level=some.sampled_from(["club", None]), away=CHAIRS)
    def computer(self, place, chair, level, away):
        self.ask(seating.seat_computer, place, messages.Computer(chair, level), away=away)

    @rule(place=PLACES)
    def come_back(self, place):
        self.ask(seating.come_back, place)

    @rule(place=PLACES, ahead=some.booleans())
    def cut(self, place, ahead):
        self.ask(play.cut, place, messages.Cut(self.bench.table.hands_dealt + ahead, "a" * 32))

    @is_dealt
    @rule(moves=some.sampled_from([1, 5, 40]))
    def move(self, moves):
        self.bench.play(len(self.bench.table.hand.moves) + moves)

    @is_dealt
    @rule(place=PLACES, present=CHAIRS, cut=some.sampled_from([None, "b" * 32]))
    def ready(self, place, present, cut):
        self.ask(play.ready, place, messages.Next(self.bench.hand, cut), present=present)

    @is_dealt
    @rule(place=PLACES)
    def resign(self, place):
        self.ask(consent.resign, place, messages.Resign(self.bench.hand))

    @is_dealt
    @rule(place=PLACES, away=CHAIRS)
    def abandon(self, place, away):
        self.ask(play.abandon, place, messages.Abandon(self.bench.hand), away=away)

    @is_dealt
    @rule(place=PLACES, game=some.sampled_from(list(GAMES)), partner=some.none() | PLACES)
    def rematch(self, place, game, partner):
        self.ask(consent.rematch, place, messages.Rematch(self.bench.hand, game, partner=partner))

    @rule(place=PLACES)
    def leave(self, place):
        self.ask(consent.leave, place, messages.Leave(), may_void=True)

    @precondition(lambda self: self.bench.table.proposal)
    @rule(place=PLACES, allow=some.booleans())
    def agree(self, place, allow):
        request = messages.Agree(self.bench.table.proposal.id, allow)
        self.ask(consent.agree, place, request, present=range(4), may_void=allow)

    @rule(place=PLACES, key=KEYS)
    def ask_back(self, place, key):
        self.ask(seating.knock, place, key)

    @precondition(lambda self: self.bench.table.waiting_knocks())
    @rule(place=PLACES, allow=some.booleans(), away=CHAIRS)
    def admit(self, place, allow, away):
        request = messages.Admit(self.bench.table.waiting_knocks()[0].id, allow)
        self.ask(seating.answer, place, request, away=away, may_void=allow)

    @rule(key=KEYS, wants_redeal=some.booleans())
    def reclaim(self, key, wants_redeal):
        self.attempt(seating.reclaim, key, wants_redeal)

    @invariant()
    def no_key_holds_two_chairs(self):
        keys = [player.key for _, player in self.bench.table.people()]
        assert len(set(keys)) == len(keys)

    @invariant()
    def the_table_waits_only_for_a_person(self):
        table = self.bench.table
        assert (table.phase == "waiting") == bool(table.free_chairs())
        if table.phase == "cutting":
            assert all(
                table.hand.cuts[table.hand.seat_of(chair)] == "" for chair, each in table.seated() if not each.key
            )
        if table.phase in ("counted", "over"):
            assert not all(player.ready or player.level for _, player in table.seated())

    @invariant()
    def a_live_hand_is_secret(self):
        table = self.bench.table
        if table.is_hand_live:
            shown = [messages.frame(self.bench.seen(chair)) for chair in (None, *dict(table.people()))]
            assert table.hand.secret.hex() not in "".join(shown)
            assert table.ahead.secret != table.hand.secret
            assert not table.is_revealed
            assert table.hand.number not in [hand.number for hand in self.bench.past]

    @invariant()
    def a_checkpoint_holds_the_whole_table(self):
        assert checkpoints.decode(checkpoints.encode(self.bench.table)) == self.bench.table

    def teardown(self):
        if bench := getattr(self, "bench", None):
            opening, *rest = (changes.decode(changes.encode(change)) for change in bench.log)
            assert fold.after(fold.opened(1, "CODE", opening, 0), rest, 0) == bench.table


TestAnyOrder = AnyOrder.TestCase
TestAnyOrder.settings = settings(max_examples=120, stateful_step_count=40)
