from collections.abc import Callable

from django.http import HttpRequest, HttpResponse

Handler = Callable[[HttpRequest], HttpResponse]


def in_one_thread(get_response: Handler) -> Handler:
    """Listed last, it makes all the middleware run as plain calls in one thread, because it is not async.

    Otherwise each of them visits a thread on the way in and again on the way out, at the event loop's expense.
    """
    return lambda request: get_response(request)
