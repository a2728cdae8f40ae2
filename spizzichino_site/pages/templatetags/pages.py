"""What every page's frame needs. Error pages are rendered with no request, or with one whose host was refused."""

from urllib.parse import urlencode

from django import template
from django.conf import settings
from django.core.exceptions import DisallowedHost
from django.http import HttpRequest
from django.template.base import Node, NodeList, Parser, Token
from django.urls import reverse
from django.utils.html import format_html
from django.utils.safestring import SafeString
from django.utils.translation import get_language, get_language_info

from rooms.table.changes import Setup
from spizzichino_site.pages import catalog, language
from spizzichino_site.pages.games import BILLINGS, FAMILIES, OPTIONS, Billing, Family

register = template.Library()


def _request(context: template.Context) -> HttpRequest | None:
    return getattr(context, "request", None)


@register.simple_tag(takes_context=True)
def origin(context: template.Context) -> str:
    request = _request(context)
    try:
        return f"{request.scheme}://{request.get_host()}" if request else ""
    except DisallowedHost:
        return ""


@register.simple_tag(takes_context=True)
def other_languages(context: template.Context) -> list[dict[str, str]]:
    """A link for each other language, which comes back to this page unless it answered a form."""
    request = _request(context)
    here = language.in_any_language(request) if request and request.method == "GET" else reverse("home")
    back = urlencode({"next": here})
    return [
        {
            "code": code,
            "name": get_language_info(code)["name_local"].capitalize(),
            "url": f"{reverse('language', args=[code])}?{back}",
        }
        for code in language.codes()
        if code != get_language()
    ]


@register.inclusion_tag("pages/parts/addresses.html", takes_context=True)
def addresses(context: template.Context) -> dict[str, object]:
    """Tells search engines where this page is in each language."""
    request = _request(context)
    assert request is not None
    here = request.build_absolute_uri(request.path)
    versions = {code: language.in_language(here, code) for code in language.codes()} | {"x-default": here}
    return {"versions": versions, "canonical": versions[language.asked_for(request) or "x-default"]}


@register.simple_tag
def billings() -> list[Billing]:
    return list(BILLINGS.values())


@register.simple_tag
def families() -> tuple[Family, ...]:
    return FAMILIES


@register.simple_tag
def match_length(game: str, target: int) -> str:
    return str(BILLINGS[game].length(target))


@register.simple_tag
def site_name() -> str:
    return str(settings.SITE_NAME)


@register.simple_tag
def site_contact() -> str:
    return str(settings.SITE_CONTACT)


@register.simple_tag
def rematch_offers(seats: int) -> list[dict[str, object]]:
    """The games that a table of this size could play next, as static/js/room/rematch.js reads them."""
    return [billing.as_offer() for billing in BILLINGS.values() if billing.rules.seats == seats]


@register.inclusion_tag("pages/parts/terms.html")
def terms(setup: Setup) -> dict[str, object]:
    """What is being played: the match's length, each many-valued option, and each switch that is not as usual."""
    if not (billing := BILLINGS.get(setup.game)):
        return {"setup": setup}
    options = [
        OPTIONS[option.name].name_for(setup.options[option.name])
        for option in billing.rules.options
        if not option.is_switch or setup.options[option.name] != option.default
    ]
    return {"setup": setup, "length": billing.length(setup.target), "options": options}


@register.filter
def fan_of(game: str) -> str:
    return BILLINGS[game].fan if game in BILLINGS else "back back back"


@register.filter
def demote_headings(html: str) -> str:
    """For a page's text that goes under a dialog's own heading."""
    return html.replace("<h2", "<h3").replace("</h2", "</h3")


@register.simple_tag
def catalog_script() -> str:
    code = get_language()
    if code == language.SOURCE_LANGUAGE or code not in language.codes():
        return ""
    return format_html(
        '<script defer src="{}" data-later-words="{}"></script>',
        catalog.url(code),
        catalog.url(code, is_later=True),
    )


class CaptureNode(Node):
    def __init__(self, name: str, nodelist: NodeList) -> None:
        self.name = name
        self.nodelist = nodelist

    def render(self, context: template.Context) -> str:
        text = " ".join(self.nodelist.render(context).split())
        context[self.name] = SafeString(text.replace('"', "&quot;"))
        return ""


@register.tag
def capture(parser: Parser, token: Token) -> CaptureNode:
    """`{% capture name %}...{% endcapture %}` keeps a block's text, to be used more than once and in attributes."""
    _, name = token.split_contents()
    nodelist = parser.parse(("endcapture",))
    parser.delete_first_token()
    return CaptureNode(name, nodelist)
