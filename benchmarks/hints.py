"""Hints to read, as the browser words them, each under its position. It needs Node.

    python -m benchmarks.hints [--game NAME] [--language it] [--count N] [--seed WORD]

One player asks at every choice and follows the hint. The others are masters. The seat changes with each deal.
"""

import argparse
import json
import subprocess
from collections.abc import Iterator, Sequence
from itertools import islice
from pathlib import Path
from typing import Any

import msgspec
import polib

from bot.arena.duel import decks
from bot.coach import advice
from bot.coach.teachers import TEACHERS, read
from bot.engine import AnyPosition, Position
from bot.engine.levels import choose
from game.rules import GAMES
from game.rules.scopa import ScopaBoard

Asked = tuple[AnyPosition, advice.Hint]

_HERE = Path(__file__).parent


def followed(name: str, seed: str) -> Iterator[Asked]:
    game, said = GAMES[name], [set[str](), set[str]()]
    for number, deck in enumerate(decks(game, seed)):
        state = game.deal(deck, game.default_options)
        while (seat := state.board.turn) is not None:
            position = Position(name, game.view(state, seat), (0, 0), game.default_target)
            if seat != number % game.seats or len(game.legal(position.view)) == 1:
                state = game.play(state, choose(position, "master"))
                continue
            hint = advice.hint(position, said[-1] & said[-2])  # as static/js/coach/adviser.js asks
            said.append({reason.code for reason in msgspec.structs.astuple(hint.lesson) if reason} | {hint.rival or ""})
            yield position, hint
            state = game.play(state, hint.move)


def worded(name: str, language: str, asked: Sequence[Asked]) -> list[str]:
    translations: dict[str, Any] = {}
    for path in _HERE.parent.glob(f"spizzichino_site/locale/{language}/LC_MESSAGES/djangojs.po"):
        for entry in polib.pofile(str(path)):
            translations[entry.msgid_with_context] = [*entry.msgstr_plural.values()] or entry.msgstr
    hints = [
        {"hint": hint, "board": position.view.board, "offers": [*map(GAMES[name].offer, read(position).legal)]}
        for position, hint in asked
    ]
    request = msgspec.json.encode({"language": language, "translations": translations, "game": name, "asked": hints})
    command = ["node", str(_HERE / "hints.mjs")]
    texts: list[str] = json.loads(subprocess.run(command, input=request, stdout=subprocess.PIPE, check=True).stdout)
    return texts


def described(position: AnyPosition) -> str:
    reading, board = read(position), position.view.board
    parts = {
        "hand": sorted(reading.own, key=lambda card: card[::-1]),
        "table": board.table if isinstance(board, ScopaBoard) else board.trick,
        "trumps": getattr(board, "trump", ""),
        "partner": position.view.partner,
        "after": [play.move for play in reading.plays[-3:]] if reading.partner is not None else (),
    }
    shown = (f"{label} {' '.join(cards)}" for label, cards in parts.items() if cards)
    return "; ".join((f"seat {reading.me}, move {len(reading.plays) + 1}", *shown))


def main() -> None:
    parser = argparse.ArgumentParser(description="Prints hints as the browser words them.")
    parser.add_argument("--game", choices=TEACHERS, help="default: all")
    parser.add_argument("--language", choices=("en", "it"), default="en", help="default: %(default)s")
    parser.add_argument("--count", type=int, default=40, help="for each game; default: %(default)s")
    parser.add_argument("--seed", default="hints", help="default: %(default)s")
    arguments = parser.parse_args()
    if arguments.count < 1:
        parser.error("--count must be at least 1")
    for name in [arguments.game] if arguments.game else TEACHERS:
        asked = list(islice(followed(name, arguments.seed), arguments.count))
        for number, text in enumerate(worded(name, arguments.language, asked)):
            print(f"{number + 1}. [{described(asked[number][0])}]\n{text}")
        bare = sum(not hint.lesson.principle for _, hint in asked)
        print(f"{name}: {bare} of {len(asked)} hints have no principle\n", flush=True)


if __name__ == "__main__":
    main()
