"""The match score before each hand of an upload. No record holds it, so it is added up from the earlier hands."""

from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import Any, NamedTuple

from game.rules import GAMES
from game.rules.interface import Game, Scores
from game.rules.match import rotate
from rooms.web.uploads import UploadedHand


class Standing(NamedTuple):
    score: Scores
    """In the hand's seat order."""
    target: int

    @classmethod
    def at_start(cls, game: Game[Any]) -> "Standing":
        return cls((0,) * game.sides, game.default_target)


def standings(hands: Sequence[UploadedHand]) -> Iterator[Standing]:
    """Hands in a row with the same game and options are one match, if some target lets a match last that long.

    That is the usual target, or else the next one that does. With none, each hand stands alone.
    """
    for (name, _), run in groupby(hands, lambda hand: (hand.record.game, hand.record.options)):
        game, match = GAMES[name], list(run)
        scores = _scores(game, match)
        longer = (target for target in game.targets if target >= game.default_target)
        target = next(
            (each for each in longer if all(game.match_winner(score, each) is None for score in scores)), None
        )
        if target is None:
            yield from [Standing.at_start(game)] * len(match)
        else:
            yield from (Standing(score, target) for score in scores)


def _scores(game: Game[Any], hands: Sequence[UploadedHand]) -> list[Scores]:
    scores = [(0,) * game.sides]
    for hand in hands[:-1]:
        totals = [total + points for total, points in zip(scores[-1], hand.match_points, strict=True)]
        scores.append(rotate(totals, 1 if hand.points else 0))  # the deal passes on only after a count
    return scores
