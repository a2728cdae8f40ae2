"""The answers to requests that Django itself turns down."""

import logging

from django.http import HttpRequest, HttpResponse
from django.middleware import csrf
from django.template.loader import render_to_string
from django.utils.translation import gettext

from rooms.web import errors

logger = logging.getLogger(__name__)


def bad_request(request: HttpRequest, exception: Exception) -> HttpResponse:
    """Django's own view reads the form again, which may be the very thing that failed."""
    return HttpResponse(render_to_string("400.html"), status=400)


def csrf_failure(request: HttpRequest, reason: str = "") -> HttpResponse:
    title, advice = gettext("That did not work"), ""
    if reason.startswith("Origin") or reason == csrf.REASON_BAD_REFERER % request.headers.get("Referer"):
        addresses = {
            "page": request.headers.get("Origin", request.headers.get("Referer")),
            "site": f"{request.scheme}://{request.get_host()}",
        }
        advice = " If that is this site's public address, set SPIZZICHINO_URL to it."
        message = gettext(
            "The form came from %(page)s but reached this site as %(site)s, so nothing was changed. "
            "If you run the site behind a proxy, set SPIZZICHINO_URL to its public address."
        )
        message %= addresses
    elif reason.startswith("Referer"):
        message = gettext("Your browser did not say which page the form came from. Allow referrers for this site.")
    elif reason == csrf.REASON_NO_CSRF_COOKIE:
        message = gettext("Your browser sent no cookie. Allow cookies for this site, reload the page and try again.")
    else:
        title = gettext("That page had gone stale")
        message = gettext("Nothing was changed. Go back, reload the page and try again.")
    logger.warning("A form was refused (CSRF): %.200s%s", reason, advice)
    return errors.answer(request, errors.ProblemError(403, title, message))
