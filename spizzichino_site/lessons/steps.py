"""What a lesson is made of. In a text, `{AH}`, `{H}` and `{Q}` name a card, a suit and a rank in the player's deck."""

from typing import Any, NamedTuple

from game.rules.cards import Move
from game.rules.interface import Game
from spizzichino_site.lessons.positions import Position, after, frozen, shown
from spizzichino_site.pages.games import Text

OTHERS = "*"


class Answer(NamedTuple):
    is_right: bool
    moves: str
    """The moves that it answers, or `OTHERS` for all that no earlier answer has."""
    text: Text
    then: str
    """What the other seats play next."""


def right(moves: str, text: Text, then: str = "") -> Answer:
    return Answer(True, moves, text, then)


def wrong(moves: str, text: Text, then: str = "") -> Answer:
    return Answer(False, moves, text, then)


class Step(NamedTuple):
    position: Position
    task: Text
    answers: tuple[Answer, ...]

    def answer_to(self, move: Move) -> Answer:
        return next(answer for answer in self.answers if answer.moves == OTHERS or move in answer.moves.split())

    def as_problem(self, game: Game[Any], number: int) -> dict[str, object]:
        """As static/js/lessons/player.js reads it: the position, and what comes of every legal move."""
        hand = self.position.hand(game, number)
        start = shown(hand)
        outcomes = {}
        for move in start.legal:
            answer = self.answer_to(move)
            end = frozen(after(hand, f"{move} {answer.then}"))
            outcomes[move] = {"isRight": answer.is_right, "text": str(answer.text), "snapshot": end}
        return {"task": str(self.task), "snapshot": start, "outcomes": outcomes}


class Lesson(NamedTuple):
    aim: Text
    steps: tuple[Step, ...]
    parting: Text
    """What is left to know before a real hand."""
    builds_on: str | None = None
    """The game whose lesson teaches the rest."""
