"""What search engines and phones read: the sitemap, robots.txt and the web manifest."""

from django.conf import settings
from django.contrib.sitemaps import Sitemap
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.templatetags.static import static
from django.urls import reverse
from django.utils.translation import get_language
from django.utils.translation import gettext as _
from django.views.decorators.http import require_safe

from spizzichino_site.pages.games import BILLINGS
from spizzichino_site.pages.language import SOURCE_LANGUAGE, in_language

ARTICLES = ("deck", "glossary", "questions", "history", "computer")
"""The pages that are a template and nothing more. Each name is also its path and its URL's name."""

BAIZE = "#14503c"


class Pages(Sitemap):  # type: ignore[type-arg]  # generic only in the stubs
    i18n = True
    alternates = True

    def items(self) -> list[str]:
        games = [reverse(page, args=[name]) for page in ("game", "rules", "lesson") for name in BILLINGS]
        return [reverse("home"), *games, *map(reverse, (*ARTICLES, "lessons", "puzzles", "sealed-deals", "privacy"))]

    def location(self, item: str) -> str:
        return in_language(item, get_language() or SOURCE_LANGUAGE)


@require_safe
def robots(request: HttpRequest) -> HttpResponse:
    # Tables are left open to chat apps, which obey this file when they preview a link; their pages say noindex.
    closed = [f"Disallow: {path}" for path in ("/admin/", "/join/", "/language/")]
    lines = ["User-agent: *", *closed, "", f"Sitemap: {request.build_absolute_uri(reverse('sitemap'))}", ""]
    return HttpResponse("\n".join(lines), content_type="text/plain; charset=utf-8")


@require_safe
def manifest(request: HttpRequest) -> HttpResponse:
    icons = [("icon-192.png", 192, "any"), ("icon-512.png", 512, "any"), ("icon-maskable-512.png", 512, "maskable")]
    fields = {
        "id": reverse("home"),
        "name": ": ".join([settings.SITE_NAME, _("Italian card games")]),
        "short_name": settings.SITE_NAME,
        "description": _("Tressette, Scopa and Briscola, against the computer or with friends."),
        "lang": get_language(),
        "categories": ["games"],
        "start_url": reverse("home"),
        "display": "standalone",
        "background_color": BAIZE,
        "theme_color": BAIZE,
        "icons": [
            {"src": static(f"icons/{file}"), "sizes": f"{size}x{size}", "type": "image/png", "purpose": purpose}
            for file, size, purpose in icons
        ],
    }
    return JsonResponse(fields, content_type="application/manifest+json")
