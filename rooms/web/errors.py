"""The page that says why a request could not be served."""

from collections.abc import Callable, Coroutine
from functools import wraps
from typing import Any, Concatenate, ParamSpec

from django.http import HttpRequest, HttpResponse, JsonResponse
from django.http.response import HttpResponseBase
from django.shortcuts import render
from django.utils.cache import add_never_cache_headers
from django.utils.translation import gettext

from game.rules.errors import RefusalError
from rooms.storage.database import DatabaseAwayError
from rooms.storage.reading import UnreadableError

P = ParamSpec("P")
View = Callable[Concatenate[HttpRequest, P], Coroutine[Any, Any, HttpResponseBase]]


class ProblemError(Exception):
    """`title` and `message` are already translated. `retry_after` is in seconds."""

    def __init__(self, status: int, title: str, message: str, retry_after: int | None = None) -> None:
        super().__init__(title)
        self.status = status
        self.title = title
        self.message = message
        self.retry_after = retry_after


def bad_input(message: str) -> ProblemError:
    return ProblemError(400, gettext("That did not work"), message)


def over_limit(message: str, retry_after: int | None = None) -> ProblemError:
    return ProblemError(429, gettext("Too many at once"), message, retry_after)


def not_seated() -> ProblemError:
    return ProblemError(403, gettext("Not your table"), gettext("Only the players at this table can do that."))


def closed() -> ProblemError:
    return ProblemError(410, gettext("This table is closed"), gettext("You can start a new one from the home page."))


def paused() -> ProblemError:
    message = gettext("The site cannot reach its database just now. Nothing is lost: try again in a moment.")
    return ProblemError(503, gettext("Play is paused"), message)


def wants_json(request: HttpRequest) -> bool:
    return request.get_preferred_type(["text/html", "application/json"]) == "application/json"


def private(view: View[P]) -> View[P]:
    """For a view about one table: it is never cached or indexed, and its problems become a page, or JSON if asked."""

    @wraps(view)
    async def guarded(request: HttpRequest, /, *args: P.args, **kwargs: P.kwargs) -> HttpResponseBase:
        try:
            response = await view(request, *args, **kwargs)
        except ProblemError as problem:
            response = answer(request, problem)
        except RefusalError as refusal:
            response = answer(request, _from_refusal(refusal))
        add_never_cache_headers(response)
        response["X-Robots-Tag"] = "noindex, nofollow"
        return response

    return guarded


def _from_refusal(refusal: RefusalError) -> ProblemError:
    if isinstance(refusal, UnreadableError):
        message = gettext("The server cannot read this table. Tell whoever runs the site.")
        return ProblemError(409, gettext("This table is damaged"), message)
    if isinstance(refusal, DatabaseAwayError):
        return paused()
    if refusal.code == "closed":
        return closed()
    if refusal.code == "not_seated":
        return not_seated()
    return ProblemError(409, gettext("That did not work"), gettext("The table has moved on. Go back and try again."))


def answer(request: HttpRequest, problem: ProblemError) -> HttpResponse:
    words = {"title": problem.title, "message": problem.message}
    response = JsonResponse(words) if wants_json(request) else render(request, "seats/problem.html", words)
    response.status_code = problem.status
    if problem.retry_after:
        response["Retry-After"] = problem.retry_after
    return response
