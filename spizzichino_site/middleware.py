from collections.abc import Callable

from django.core.exceptions import BadRequest
from django.http import HttpRequest, HttpResponse

from rooms.rate_limits import HOUR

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
    """Every "not now" says how long to wait. Where the view did not, no limit lasts longer than an hour."""
    seconds = {429: HOUR, 503: 2}

    def with_header(request: HttpRequest) -> HttpResponse:
        response = get_response(request)
        if response.status_code in seconds:
            response.setdefault("Retry-After", str(seconds[response.status_code]))
        return response

    return with_header


def in_one_thread(get_response: Handler) -> Handler:
    """Listed last, it makes all the middleware run as plain calls in one thread, because it is not async.

    Otherwise each of them visits a thread on the way in and again on the way out, at the event loop's expense.
    """
    return lambda request: get_response(request)
