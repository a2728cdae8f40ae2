"""The scripts' translations, served as scripts."""

import hashlib
import json
from functools import cache

from django.conf import settings
from django.http import Http404, HttpRequest, HttpResponse
from django.urls import reverse
from django.utils.translation.trans_real import DjangoTranslation
from django.views.decorators.cache import cache_control
from django.views.decorators.http import require_safe
from django.views.i18n import JSONCatalog

from spizzichino_site.pages.language import YEAR, codes

_LATER_FOLDERS = ("room", "coach", "daily", "results")
_COACH_BUTTONS = ("coach/index.js", "coach/take-back.js")


@cache
def _first_scripts() -> str:
    """The text of every script that may run before a lone player's first card."""
    folder = settings.ASSETS_DIR / "static/js"
    later = {path for name in _LATER_FOLDERS for path in folder.glob(f"{name}/**/*.js")}
    later -= {folder / name for name in _COACH_BUTTONS}
    return "".join(path.read_text("utf-8") for path in folder.rglob("*.js") if path not in later)


@cache
def _catalog_script(code: str, is_later: bool) -> bytes:
    """The words that only rooms and the coach use are over half of a catalog, so they are a script of their own."""
    reader = JSONCatalog()
    # Naming our folder keeps the admin's strings out.
    reader.translation = DjangoTranslation(code, domain="djangojs", localedirs=list(map(str, settings.LOCALE_PATHS)))
    part = {
        key: words
        for key, words in reader.get_catalog().items()
        if (key.rpartition("\x04")[2] not in _first_scripts()) == is_later
    }
    entries = json.dumps(part, ensure_ascii=False, separators=(",", ":"))
    return f"globalThis.translations=Object.assign(globalThis.translations||{{}},{entries});".encode()


@cache
def url(code: str, is_later: bool = False) -> str:
    """The address changes with the content, so browsers may keep it for good."""
    version = hashlib.sha256(_catalog_script(code, is_later)).hexdigest()[:12]
    return f"{reverse('catalog', args=[code])}?v={version}{'&later' * is_later}"


@require_safe
@cache_control(public=True, max_age=YEAR, immutable=True)
def script(request: HttpRequest, code: str) -> HttpResponse:
    if code not in codes():
        raise Http404
    return HttpResponse(_catalog_script(code, "later" in request.GET), content_type="text/javascript; charset=utf-8")
