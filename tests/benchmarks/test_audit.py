"""Each of the audit's checks can fail."""

import msgspec
import pytest

from benchmarks.rig.audit import audit
from benchmarks.rig.player import Memory
from game.rules import GAMES
from game.rules.seal import commitment, sealed_deck
from rooms.table import changes
from tests.support.games import FOR_TWO

SECRET = bytes(range(32))
CUTS = ("a" * 32, "b" * 32)
FIRST_MOVE = 4
"""Its index in the log."""


def honest_hand(name):
    """The log of one whole hand, and both players' memories of it."""
    game = GAMES[name]
    setup = changes.Setup(game=name, options=dict(game.default_options), target=game.default_target)
    state = game.deal(sealed_deck(game, SECRET, CUTS, setup.options), setup.options)
    memories = [Memory(seat, commitment(SECRET), CUTS[seat], held=(0, list(state.hands[seat]))) for seat in (0, 1)]
    log = [changes.Opened(setup), changes.Dealt(1, SECRET), changes.Cut(1, CUTS[0]), changes.Cut(0, CUTS[1])]
    while (seat := state.board.turn) is not None:
        move, number = game.legal(game.view(state, seat))[0], len(log) - FIRST_MOVE
        memories[seat].sent[number] = memories[seat].acknowledged[number] = move
        log.append(changes.Moved(move))
        state = game.play(state, move)
    for memory in memories:
        memory.points = list(game.count(state.board).points)
    return [msgspec.json.decode(changes.encode(change)) for change in log], memories


def kinds_found(log, memories):
    numbered = [{"number": number} | entry for number, entry in enumerate(log, 1)]
    return {finding.kind for finding in audit(numbered, [{1: memory} for memory in memories])}


@pytest.mark.parametrize("name", FOR_TWO)
def test_an_honest_hand_passes(name):
    assert kinds_found(*honest_hand(name)) == set()


DAMAGE = {
    "the last move is missing": (lambda log, _: log.pop(), {"lost", "bad_replays"}),
    "the whole log is missing": (lambda log, _: log.clear(), {"lost", "bad_replays"}),
    "the last move is stored twice": (lambda log, _: log.append(log[-1]), {"doubled", "bad_replays"}),
    "a cut is stored twice": (lambda log, _: log.insert(2, log[2]), {"doubled"}),
    "the numbers have a gap": (lambda log, _: log[-1].update(number=99), {"bad_replays"}),
    "nobody sent a stored move": (lambda _, memories: memories[0].sent.pop(0), {"bad_replays"}),
    "another count was shown": (lambda _, memories: memories[0].points.append(1), {"bad_replays"}),
    "another hash was shown": (lambda _, memories: setattr(memories[0], "hash", "0" * 64), {"bad_seals"}),
    "another cut was used": (lambda _, memories: setattr(memories[0], "cut", "c" * 32), {"lost", "bad_seals"}),
    "other cards were dealt": (lambda _, memories: memories[1].held[1].pop(), {"bad_seals"}),
}


@pytest.mark.parametrize("what", DAMAGE)
def test_damage_is_found(what):
    damage, expected = DAMAGE[what]
    log, memories = honest_hand("spizzichino")
    damage(log, memories)
    assert kinds_found(log, memories) == expected
