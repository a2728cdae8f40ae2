from collections.abc import Callable

from django.core.exceptions import BadRequest
from django.db import OperationalError
from django.http import HttpRequest, HttpResponse

from rooms.rate_limits import HOUR
from rooms.web import errors

Handler = Callable[[HttpRequest], HttpResponse]


def readable_form(get_response: Handler) -> Handler:
    """Django takes some odd headers inside a multipart form for a fault of its own."""

    def checked(request: HttpRequest) -> HttpResponse:
        try:
            request.POST  # noqa: B018
        except (ValueError, LookupError, TypeError) as error:
            raise BadRequest("the form cannot be read") from error
        return get_response(request)

    return checked


def retry_after(get_response: Handler) -> Handler:
    return _NotNow(get_response)


class _NotNow:
    """Every "not now" says how long to wait. Where the view did not, no limit lasts longer than an hour."""

    def __init__(self, get_response: Handler) -> None:
        self._get_response = get_response

    def __call__(self, request: HttpRequest) -> HttpResponse:
        response = self._get_response(request)
        if seconds := {429: HOUR, 503: 2}.get(response.status_code):
            response.setdefault("Retry-After", str(seconds))
        return response

    def process_exception(self, request: HttpRequest, error: Exception) -> HttpResponse | None:
        """The admin's pages use the database directly, and an outage is no fault of theirs."""
        return errors.answer(request, errors.paused()) if isinstance(error, OperationalError) else None


def in_one_thread(get_response: Handler) -> Handler:
    """Listed last, it makes all the middleware run as plain calls in one thread, because it is not async.

    Otherwise each of them visits a thread on the way in and again on the way out, at the event loop's expense.
    """
    return lambda request: get_response(request)
