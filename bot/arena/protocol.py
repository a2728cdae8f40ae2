"""The engine protocol: one JSON request a line in, one move a line out. docs/commands.md describes it."""

import logging
from collections.abc import Iterator
from typing import IO, Annotated, Any, Literal

import msgspec
from msgspec import Meta, Struct

from bot.arena.request_view import rebuild
from bot.engine import AnyPosition, Level, Position
from bot.engine.levels import choose_among
from game.rules import GAMES, game_named
from game.rules.cards import PACK, Move, parse_card
from game.rules.errors import MalformedError, quote
from game.rules.events import Declare, Draw, Fact, Play, Pluck, Turn
from game.rules.interface import Game
from game.rules.scopa import ScopaBoard

MAX_LINE_BYTES = 65_536

Seat = Annotated[int, Meta(ge=0)]
Total = Annotated[int, Meta(ge=0, le=1000)]
CardList = Annotated[tuple[str, ...], Meta(max_length=len(PACK))]

logger = logging.getLogger(__name__)


class Entry(Struct):
    seat: Seat
    play: str | None = None
    draw: str | None = None
    declare: CardList | None = None
    packet: Literal[0, 1] | None = None
    turn: str | None = None
    pluck: str | None = None


class Request(Struct, kw_only=True):
    game: str
    options: dict[str, Any] | None = None
    seat: Seat
    face_up: CardList = ()
    hand: CardList
    partner: CardList | None = None
    legal: tuple[str, ...]
    log: tuple[Entry, ...] = ()
    score: tuple[Total, Total] | None = None
    target: Annotated[int, Meta(ge=1, le=1000)] | None = None


def serve(requests: IO[bytes], level: Level) -> Iterator[str]:
    """Exactly one answer for each line, so that a caller who waits for it is never left waiting."""
    while line := requests.readline(MAX_LINE_BYTES + 1):
        if len(line.removesuffix(b"\n")) > MAX_LINE_BYTES:
            yield f"error: the request is over the limit of {MAX_LINE_BYTES} bytes"
            while line and not line.endswith(b"\n"):
                line = requests.readline(MAX_LINE_BYTES)
        else:
            yield answer(line, level)


def answer(line: bytes, level: Level) -> str:
    try:
        position, spellings = read_request(line)
        if level not in (game := GAMES[position.game]).levels:
            raise MalformedError(f"the levels of {game.title} are {', '.join(game.levels)}")
        return spellings[choose_among(position, level, spellings)]
    except MalformedError as error:
        return "error: " + str(error).encode("unicode_escape").decode()
    except Exception:
        logger.exception("The engine failed on a request")
        return "error: the engine failed on this request; see its standard error"


def read_request(line: bytes) -> tuple[AnyPosition, dict[Move, str]]:
    """The position, and each move on offer with the caller's spelling of it."""
    if not line.strip():
        raise MalformedError("the line is blank")
    try:
        request = msgspec.json.decode(line.removeprefix(b"\xef\xbb\xbf"), type=Request)
    except msgspec.ValidationError as error:
        raise MalformedError(f"not a request: {error}") from None
    except (msgspec.DecodeError, UnicodeError, RecursionError) as error:
        raise MalformedError(f"not valid JSON: {error}") from None
    game = game_named(request.game)
    if request.seat >= game.seats:
        raise MalformedError(f"not a request: {game.title} has no seat {request.seat} - at `$.seat`")
    view = rebuild(
        game,
        game.parse_options(request.options or {}),
        tuple(map(parse_card, request.face_up)),
        [_read_entry(game, entry, number) for number, entry in enumerate(request.log, 1)],
        request.seat,
        tuple(map(parse_card, request.hand)),
        tuple(map(parse_card, request.partner or ())),
    )
    spellings = {game.parse_move(text): " ".join(text.split()) for text in request.legal}
    if not spellings:
        raise MalformedError('"legal" is empty')
    for move in spellings:
        if refusal := game.refusal(view, move):
            raise MalformedError(f'"legal" has {quote(move)}, but {refusal}')
    return Position(game.name, view, request.score, request.target), spellings


def _read_entry(game: Game[Any], entry: Entry, number: int) -> Fact:
    try:
        match entry.play, entry.draw, entry.declare, entry.turn, entry.pluck:
            case str(move), None, None, None, None:
                return game.play_of(entry.seat, game.parse_move(move))
            case None, str(card), None, None, None:
                return Draw(entry.seat, parse_card(card))
            case None, None, tuple(cards), None, None:
                return Declare(entry.seat, tuple(map(parse_card, cards)))
            case (None, None, None, str(card), None) | (None, None, None, None, str(card)):
                if entry.packet is None:
                    raise MalformedError('"packet" is missing')
                return (Pluck if entry.turn is None else Turn)(entry.seat, entry.packet, parse_card(card))
        raise MalformedError('it must have exactly one of "play", "draw", "declare", "turn" and "pluck"')
    except MalformedError as error:
        raise MalformedError(f"log entry {number}: {error}") from None


def write_request(position: AnyPosition) -> bytes:
    game, view, board = GAMES[position.game], position.view, position.view.board
    request = {
        "game": position.game,
        "options": dict(board.options),
        "seat": view.seat,
        "face_up": board.face_up,
        "hand": view.hand,
        "partner": view.partner if game.shows_partner(board) else None,
        "table": board.table if isinstance(board, ScopaBoard) else None,
        "legal": game.legal(view),
        "log": [_write_entry(event) for event in board.log if isinstance(event, Fact)],
        "score": position.score,
        "target": position.target,
    }
    return msgspec.json.encode({name: value for name, value in request.items() if value is not None})


def _write_entry(fact: Fact) -> dict[str, object]:
    match fact:
        case Play(seat, move):
            return {"seat": seat, "play": move}
        case Draw(seat, card):
            return {"seat": seat, "draw": card}
        case Declare(seat, cards):
            return {"seat": seat, "declare": cards}
        case Turn(seat, packet, card):
            return {"seat": seat, "packet": packet, "turn": card}
        case Pluck(seat, packet, card):
            return {"seat": seat, "packet": packet, "pluck": card}
    raise TypeError(f"the engine protocol has no entry for {fact}")
