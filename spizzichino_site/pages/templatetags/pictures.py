"""Cards in pages. They are drawn in the `deck` of the template's context, or else in the Neapolitan."""

from django import template
from django.templatetags.static import static
from django.utils.html import format_html, format_html_join

from game.rules import GAMES
from game.rules.cards import Card, parse_card
from game.rules.scopa import PRIMIERA, Scopa
from spizzichino_site.pages.cards import Deck, card_name, deck_names, symbol_of

register = template.Library()

_THIRDS = {0: "0", 1: "⅓", 3: "1"}


def _deck(context: template.Context) -> Deck:
    deck: Deck = context.get("deck") or "italian"
    return deck


def _face(card: str, deck: Deck, shows_values: bool = False) -> str:
    return format_html('<use href="{}#{}"/>', static(f"cards/{deck}.svg"), symbol_of(card, shows_values))


def _named(context: template.Context, card: Card, is_picked: bool = False, fixed_deck: Deck | None = None) -> str:
    """The page's script redraws a card in the player's deck, unless its deck is fixed."""
    deck = fixed_deck or _deck(context)
    shows_values = isinstance(GAMES.get(context.get("game") or ""), Scopa)
    return format_html(
        '<svg class="{}" viewBox="0 0 200 320" role="img" aria-label="{}"{}{}>{}</svg>',
        "pictured picked" if is_picked else "pictured",
        card_name(card, deck),
        "" if fixed_deck else format_html(' data-pictured="{}"', card),
        " data-valued" if shows_values else "",
        _face(card, deck, shows_values),
    )


@register.inclusion_tag("pages/deck_picker.html", takes_context=True)
def deck_picker(context: template.Context) -> dict[str, object]:
    """It needs static/js/pages/deck.js."""
    decks = [(deck, name, static(f"cards/{deck}-sample.svg")) for deck, name in deck_names().items()]
    return {"decks": decks, "usual": _deck(context)}


@register.simple_tag(takes_context=True)
def cards(context: template.Context, names: str, label: str = "", deck: Deck | None = None) -> str:
    """`{% cards "3H* 2H" _("Table") %}`: a row of named cards. A star picks out one that the caption speaks of."""
    faces = ([_named(context, parse_card(name.rstrip("*")), name.endswith("*"), deck)] for name in names.split())
    row = format_html_join("", "{}", faces)
    caption = format_html("<small>{}</small>", label) if label else ""
    return format_html('<span class="pictured-group">{}<span class="pictured-row">{}</span></span>', caption, row)


@register.simple_tag
def fan(names: str) -> str:
    """Italian cards as an ornament, which a screen reader skips. `back` is a face-down card."""
    faces = ([_face(name, "italian")] for name in names.split())
    row = format_html_join("", '<svg viewBox="0 0 200 320">{}</svg>', faces)
    return format_html('<span class="fan" aria-hidden="true">{}</span>', row)


def _ladder(context: template.Context, worths: dict[str, str], suit: str) -> str:
    steps = ((_named(context, rank + suit), worth) for rank, worth in worths.items())
    return format_html('<ol class="pictured-ladder">{}</ol>', format_html_join("", "<li>{}<b>{}</b></li>", steps))


@register.simple_tag(takes_context=True)
def ranking(context: template.Context, game: str, suit: str, in_thirds: bool = False) -> str:
    """One suit from high to low, with what the game's rules say each card is worth."""
    worths = {rank: _THIRDS[worth] if in_thirds else str(worth) for rank, worth in GAMES[game].values.items()}
    return _ladder(context, worths, suit)


@register.simple_tag(takes_context=True)
def primiera_ranking(context: template.Context, suit: str) -> str:
    return _ladder(context, {rank: str(worth) for rank, worth in PRIMIERA.items()}, suit)
