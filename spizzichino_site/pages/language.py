"""Which language a visitor gets: the one in the address, else the one they chose, else their browser's."""

from django.conf import settings
from django.http import Http404, HttpRequest, HttpResponse, HttpResponseRedirect
from django.http.response import HttpResponseBase
from django.middleware.locale import LocaleMiddleware
from django.urls import reverse
from django.utils import translation
from django.utils.encoding import escape_uri_path
from django.utils.http import url_has_allowed_host_and_scheme
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

SOURCE_LANGUAGE = "en"
PARAMETER = "lang"
YEAR = 365 * 24 * 60 * 60


def codes() -> list[str]:
    return [code for code, _ in settings.LANGUAGES]


def in_language(path: str, code: str) -> str:
    """An address that gives one language to everyone, search engines included."""
    return f"{path}?{PARAMETER}={code}"


def in_any_language(request: HttpRequest) -> str:
    """The address asked for, without the language that it may name."""
    query = request.GET.copy()
    query.pop(PARAMETER, None)
    return escape_uri_path(request.path) + (f"?{query.urlencode()}" if query else "")


def asked_for(request: HttpRequest) -> str | None:
    code = request.GET.get(PARAMETER)
    return code if code in codes() else None


def _remember(request: HttpRequest, response: HttpResponseBase, code: str) -> None:
    response.set_cookie(
        settings.LANGUAGE_COOKIE_NAME, code, max_age=YEAR, secure=request.is_secure(), httponly=True, samesite="Lax"
    )


class LanguageMiddleware(LocaleMiddleware):
    def process_request(self, request: HttpRequest) -> None:
        is_admin = request.path_info.startswith("/admin/")
        code = SOURCE_LANGUAGE if is_admin else asked_for(request) or translation.get_language_from_request(request)
        translation.activate(code)
        request.LANGUAGE_CODE = code

    def process_response(self, request: HttpRequest, response: HttpResponseBase) -> HttpResponseBase:
        # Someone who arrives from a search in Italian goes on in Italian, but a link never undoes their own choice.
        is_chosen = settings.LANGUAGE_COOKIE_NAME in request.COOKIES.keys() | response.cookies.keys()
        if response.status_code == 200 and not is_chosen and (code := asked_for(request)):
            _remember(request, response, code)
        return super().process_response(request, response)


@require_safe
@never_cache
def choose(request: HttpRequest, code: str) -> HttpResponse:
    if code not in codes():
        raise Http404
    back = request.GET.get("next", "")
    is_ours = back.startswith("/") and url_has_allowed_host_and_scheme(back, allowed_hosts=None)
    response = HttpResponseRedirect(back if is_ours else reverse("home"))
    _remember(request, response, code)
    return response
