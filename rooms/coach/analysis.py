"""The coach's work on a whole hand. It is one job a move, so that a hint never waits for more than one."""

import asyncio
import zlib
from collections.abc import AsyncIterator

import msgspec
from django.http import HttpRequest, HttpResponse, JsonResponse, StreamingHttpResponse
from django.http.response import HttpResponseBase
from django.views.decorators.http import require_GET

from bot.engine import AnyPosition, Position
from game.rules import GAMES
from game.rules.cards import Move
from rooms.coach import sources, worker
from rooms.coach.sources import Subject
from rooms.coach.worker import JOBS, Place
from rooms.web.errors import ProblemError, private

_LINES = "application/x-ndjson"
_REPORT_SECONDS = 0.2


@require_GET
@private
async def review(request: HttpRequest, /, **address: str) -> HttpResponseBase:
    """The review in JSON. For a client that prefers JSON lines, it comes last, after lines of progress."""
    subject, place = await sources.find(request, **address), Place(request, worker.REVIEWS)
    work = asyncio.create_task(_review(subject, place))
    if request.get_preferred_type(["application/json", _LINES]) == _LINES:
        await asyncio.wait([work], timeout=_REPORT_SECONDS)  # a refusal comes at once, and keeps its status
        if not work.done():
            return _streamed(request, _progress(work, place, len(subject.record.moves)))
    return HttpResponse(await work, content_type="application/json")


@require_GET
@private
async def lost(request: HttpRequest, /, **address: str) -> HttpResponse:
    """The review's sum for this seat's own play, without the work on the other seats or the better lines."""
    subject = await sources.find(request, **address)
    own = [(position, move) for position, move in _turns(subject) if position.view.seat == subject.seat]
    async with Place(request, worker.LOSSES) as place:
        verdicts = await place.run_each(f"{JOBS}:verdict", own)
    return JsonResponse({"lost": round(sum(msgspec.json.decode(each)["cost"] for each in verdicts), 2)})


def _turns(subject: Subject) -> list[tuple[AnyPosition, Move]]:
    """Each move, with what its player knew."""
    record, game = subject.record, GAMES[subject.record.game]
    return [
        (Position(game.name, game.view(state, state.board.turn), subject.score, subject.setup.target), move)
        for state, move in zip(record.states(), record.moves, strict=False)
    ]


async def _review(subject: Subject, place: Place) -> bytes:
    record, seat, setup, score, *_ = subject
    async with place:
        studies = await place.run_each(f"{JOBS}:study", _turns(subject))
        return await place.run(f"{JOBS}:review", record, seat, score, setup.target, studies)


async def _progress(work: asyncio.Task[bytes], place: Place, moves: int) -> AsyncIterator[bytes]:
    """A client that hangs up loses its place, and the coach does no more for it."""
    reported = None
    try:
        while not work.done():
            if reported != (progress := {"ahead": place.ahead, "done": min(place.done, moves), "moves": moves}):
                yield msgspec.json.encode(reported := progress) + b"\n"
            await asyncio.wait([work], timeout=_REPORT_SECONDS)
        yield work.result() + b"\n"
    except ProblemError as problem:
        yield msgspec.json.encode({"title": problem.title, "message": problem.message}) + b"\n"
    finally:
        work.cancel()


def _streamed(request: HttpRequest, lines: AsyncIterator[bytes]) -> StreamingHttpResponse:
    """Django would make a gzip file of each line, and browsers read only the first."""
    headers = {"Content-Type": _LINES, "X-Accel-Buffering": "no"}  # or nginx would hold the lines back
    if "gzip" in request.headers.get("Accept-Encoding", ""):
        lines, headers = _gzipped(lines), headers | {"Content-Encoding": "gzip"}
    return StreamingHttpResponse(lines, headers=headers)


async def _gzipped(chunks: AsyncIterator[bytes]) -> AsyncIterator[bytes]:
    packer = zlib.compressobj(wbits=16 + zlib.MAX_WBITS)
    async for chunk in chunks:
        yield packer.compress(chunk) + packer.flush(zlib.Z_SYNC_FLUSH)
    yield packer.flush()
