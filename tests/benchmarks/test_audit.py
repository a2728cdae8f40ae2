"""Each of the audit's checks can fail."""

import random

import msgspec
import pytest

from benchmarks.faults import leaks, results
from benchmarks.rig.audit import audit
from benchmarks.rig.player import Memory
from benchmarks.rig.replay import Replay
from game.rules import GAMES
from game.rules.seal import commitment, sealed_deck
from rooms.table import changes

SECRET, NEXT_SECRET = bytes(range(32)), bytes(range(1, 33))
FIRST = 1
"""The chair that leads, so that no chair has its seat's number."""


class Honest:
    """The log of one whole hand, each seat's memory of it, and the state at each revision."""

    def __init__(self, name, names="ABCD", **setup):
        self.game = game = GAMES[name]
        setup = changes.Setup(game=name, options=dict(game.default_options), **{"target": game.default_target} | setup)
        cuts = [letter * 32 for letter in "abcd"[: game.seats]]
        state = game.deal(sealed_deck(game, SECRET, cuts, setup.options), setup.options)
        self.memories = [
            Memory(n, commitment(SECRET), cut, held=(0, list(state.hands[n]))) for n, cut in enumerate(cuts)
        ]
        log = [changes.Opened(setup), *(changes.Sat(n, f"key {names[n]}", names[n]) for n in range(game.seats))]
        log += [changes.Dealt(FIRST, SECRET), changes.Sealed(NEXT_SECRET, 0)]
        log += [changes.Cut((seat + FIRST) % game.seats, cut) for seat, cut in enumerate(cuts)]
        self.dealt, self.states, dice = len(log), {len(log): state}, random.Random(0)
        while (seat := state.board.turn) is not None:
            move, number = dice.choice(game.legal(game.view(state, seat))), len(log) - self.dealt
            self.memories[seat].sent[number] = self.memories[seat].acknowledged[number] = move
            log.append(changes.Moved(move))
            state = self.states[len(log)] = game.play(state, move)
        for memory in self.memories:
            memory.points = list(game.count(state.board).points)
        self.entries = [msgspec.json.decode(changes.encode(change)) for change in log]

    @property
    def log(self):
        return [{"number": number, "at": 100.0} | entry for number, entry in enumerate(self.entries, 1)]

    def kinds_found(self):
        return {finding.kind for finding in audit(self.log, [{1: memory} for memory in self.memories])}

    def leaks(self, seat, *frames):
        seen = leaks.Sightings(None if seat is None else f"key {'ABCD'[(seat + FIRST) % self.game.seats]}")
        for frame in frames:
            seen.note(msgspec.json.encode(frame))
        return [finding.text for finding in leaks.audit(self.log, Replay(self.log), seen)]


@pytest.mark.parametrize("name", GAMES)
def test_an_honest_hand_passes(name):
    hand = Honest(name)
    assert hand.kinds_found() == set()
    for seat in (None, *range(hand.game.seats)):
        views = ({"revision": number, "view": hand.game.view(state, seat)} for number, state in hand.states.items())
        assert hand.leaks(seat, *views, {"secret": SECRET.hex()}) == []


RESIGNED = {"kind": "resigned", "chair": 0}
DAMAGE = {
    "the last move is missing": (lambda log, _: log.pop(), {"lost", "bad_replays"}),
    "the whole log is missing": (lambda log, _: log.clear(), {"lost", "bad_replays"}),
    "the last move is stored twice": (lambda log, _: log.append(log[-1]), {"doubled", "bad_replays"}),
    "a cut is stored twice": (lambda log, _: log.insert(5, log[5]), {"doubled"}),
    "the numbers have a gap": (lambda log, _: log[-1].update(number=99), {"bad_replays"}),
    "nobody sent a stored move": (lambda _, memories: memories[0].sent.pop(0), {"bad_replays"}),
    "another count was shown": (lambda _, memories: memories[0].points.append(1), {"bad_replays"}),
    "another hash was shown": (lambda _, memories: setattr(memories[0], "hash", "0" * 64), {"bad_seals"}),
    "another cut was used": (lambda _, memories: setattr(memories[0], "cut", "c" * 32), {"lost", "bad_seals"}),
    "other cards were dealt": (lambda _, memories: memories[1].held[1].pop(), {"bad_seals"}),
    "a match is ended twice": (lambda log, _: log.extend([RESIGNED] * 2), {"bad_replays"}),
    "a win was shown too soon": (lambda _, memories: setattr(memories[0], "tally", [1, 0]), {"miscounted"}),
}


@pytest.mark.parametrize("what", DAMAGE)
def test_damage_is_found(what):
    damage, expected = DAMAGE[what]
    hand = Honest("spizzichino", target=51)
    damage(hand.entries, hand.memories)
    assert hand.kinds_found() == expected


@pytest.mark.parametrize(("tally", "expected"), [([1, 0], set()), ([2, 0], {"miscounted"}), ([0, 1], {"miscounted"})])
def test_a_match_won_counts_once_for_its_winner(tally, expected):
    hand = Honest("scopa")
    hand.entries.append(RESIGNED)
    hand.memories[0].tally = tally
    assert hand.kinds_found() == expected


@pytest.mark.parametrize("timeout", [RESIGNED | {"timed_out": True}, {"kind": "stood_in", "chair": 0, "level": "club"}])
@pytest.mark.parametrize(("after", "expected"), [(44.9, {"early_clocks"}), (45.1, set())])
def test_a_clock_must_have_run_its_whole_time(timeout, after, expected):
    hand = Honest("scopa", clock=45)
    hand.entries.append(timeout | {"at": 100 + after})
    assert hand.kinds_found() == expected


@pytest.mark.parametrize(("chair", "expected"), [(FIRST, set()), (FIRST + 1, {"bad_replays"})])
def test_only_a_chair_that_the_computer_stands_in_for_may_move_unasked(chair, expected):
    hand = Honest("tressette")
    hand.entries.insert(hand.dealt, {"kind": "stood_in", "chair": chair, "level": "club"})
    hand.memories[0].sent.pop(0)
    assert hand.kinds_found() == expected


@pytest.mark.parametrize("name", GAMES)
def test_a_hidden_card_is_found_in_any_frame(name):
    hand = Honest(name)
    state, now = hand.states[hand.dealt], {"revision": hand.dealt}
    own = state.hands[0][0]
    assert hand.leaks(0, now, {"type": "refused", "text": f"{own}x"}) == []
    assert hand.leaks(None, now, {"text": own}) == [f"at revision {hand.dealt}, an onlooker was sent {own}"]
    assert hand.leaks(0, {"revision": hand.dealt - 1, "hand": [own]})
    for cards in (*state.hands[1:], *state.zones.values()):
        assert hand.leaks(0, now | {"anything": {"deep": [cards[0]]}})


def test_a_partners_cards_are_hidden_until_the_last_three_tricks():
    hand = Honest("briscola-pairs")
    for moves, is_hidden in ((27, True), (28, False)):
        revision = hand.dealt + moves
        held = hand.states[revision].hands
        assert bool(hand.leaks(0, {"revision": revision, "partner": held[2]})) == is_hidden
        assert hand.leaks(0, {"revision": revision, "partner": held[1]})


def test_a_secret_is_hidden_until_its_hand_is_over():
    hand = Honest("scopa")
    end = len(hand.entries)
    for secret in (SECRET.hex(), SECRET):  # the second is sent as base 64
        assert hand.leaks(0, {"revision": end - 1, "seal": secret})
        assert hand.leaks(0, {"revision": end, "seal": secret}) == []
    assert hand.leaks(0, {"revision": end, "next": NEXT_SECRET.hex()})


def match_of(names):
    return Replay(Honest("briscola", names, target=1).log)


def test_a_ticket_that_is_seated_twice_is_found():
    assert list(results.audit_queue([match_of("AB"), match_of("CD")])) == []
    assert [finding.kind for finding in results.audit_queue([match_of("AB"), match_of("CA")])] == ["doubled"]


def honest_evening():
    """A against B, while C has a bye."""
    table = match_of("AB")
    [(winner, (home, away), _)] = table.results
    row = {"round": 1, "home": "A", "away": "B", "home_score": home, "away_score": away, "winner": "AB"[winner]}
    bye = {"round": 1, "home": "C", "away": "", "home_score": 0, "away_score": 0, "winner": "C"}
    marks = {"A": (1 - winner, home - away), "B": (winner, away - home), "C": (1, 0)}
    standings = [{"name": name, "played": 1, "wins": wins, "difference": lead} for name, (wins, lead) in marks.items()]
    return [table], [row, bye], standings


MISCOUNTS = {
    "a table was opened twice": lambda tables, rows, standings: tables.append(tables[0]),
    "a result is listed twice": lambda tables, rows, standings: rows.append(rows[0] | {"round": 2}),
    "a result is missing": lambda tables, rows, standings: rows[0].update(winner="", home_score=0, away_score=0),
    "a score is doubled": lambda tables, rows, standings: rows[0].update(home_score=2),
    "a win counts twice": lambda tables, rows, standings: standings[2].update(wins=2),
    "a bye is given twice": lambda tables, rows, standings: (
        rows.append(rows[1]),
        standings[2].update(wins=2, played=2),
    ),
}


@pytest.mark.parametrize("what", MISCOUNTS)
def test_a_miscounted_evening_is_found(what):
    evening = honest_evening()
    assert list(results.audit_evening(*evening)) == []
    MISCOUNTS[what](*evening)
    assert {finding.kind for finding in results.audit_evening(*evening)} == {"miscounted"}
