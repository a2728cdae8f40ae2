"""A puzzle's positions and what comes of a move in one, as static/js/lessons/player.js reads them."""

from typing import Any

import msgspec
from django.utils.translation import gettext, ngettext

from game.rules.cards import Move
from game.rules.match import Hand
from game.rules.scopa import ScopaBoard
from rooms.table.snapshots import Snapshot
from spizzichino_site.lessons.positions import CHAIR, after, frozen, shown

_PLAYS_AT_A_TIME = 2  # the board skips to the end of any more


class Attempt(msgspec.Struct):
    """The answer of `bot.puzzles.jobs.attempt`."""

    margins: dict[Move, int]
    line: list[Move]
    reason: Any
    gain: Any


def problem(hand: Hand, margin: int) -> dict[str, object]:
    task = gettext("End the hand %(standing)s.") % {"standing": _standing(margin)}
    return {"task": task, "snapshot": _open(hand, shown(hand, "master"))}


def outcome(hand: Hand, move: Move, attempt: Attempt) -> dict[str, object]:
    """A wrong move is played out to the end of the hand, and a right one up to the player's next turn."""
    margin, best = attempt.margins[move], max(attempt.margins.values())
    is_right = margin == best
    hands = [hand.with_move(move)]
    for reply in attempt.line:
        if is_right and hands[-1].chair_on_turn == CHAIR:
            break
        hands.append(after(hands[-1], reply))
    *earlier, end = hands
    stops = [*earlier[_PLAYS_AT_A_TIME - 1 :: _PLAYS_AT_A_TIME], end]
    first, *later = (_open(stop, frozen(stop, "master")) for stop in stops)
    goes_on = is_right and not end.is_counted
    return {
        "isRight": is_right,
        "text": _proved(margin, attempt.margins) if not is_right or goes_on else _solved(margin),
        "reason": attempt.reason,
        "gain": attempt.gain,
        "snapshot": first,
        "later": later,
        "next": problem(end, best) if goes_on else None,
        "moves": end.moves[len(hand.moves) :],
    }


def _standing(margin: int) -> str:
    if not margin:
        return gettext("on equal points")
    count = abs(margin)
    if margin > 0:
        return ngettext("%(count)s point ahead", "%(count)s points ahead", count) % {"count": count}
    return ngettext("%(count)s point behind", "%(count)s points behind", count) % {"count": count}


def _solved(margin: int) -> str:
    return gettext("Solved: you end %(standing)s, and no play does better.") % {"standing": _standing(margin)}


def _proved(margin: int, margins: dict[Move, int]) -> str:
    best, *others = sorted(margins.values(), reverse=True)
    if margin < best:
        return gettext("Now you end %(standing)s at best. Watch how.") % {"standing": _standing(margin)}
    if others and others[0] < best:
        return gettext("Any other move left you %(standing)s at best.") % {"standing": _standing(others[0])}
    return ""


def _open(hand: Hand, snapshot: Snapshot) -> dict[str, object]:
    """With what a player who had counted the cards would know: the other hand, and in Scopa the count so far."""
    assert hand.state is not None
    board = hand.state.board
    known = {"hands": hand.state.hands, "piles": hand.game.count(board) if isinstance(board, ScopaBoard) else None}
    fields: dict[str, object] = msgspec.to_builtins(snapshot) | msgspec.to_builtins(known)
    return fields
