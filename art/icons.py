"""The favicon, the home-screen icons and the link preview."""

from art.italian import ITALIAN
from art.parts import use
from art.sprite import PEN, card, document, symbols

PREVIEW_FONT = "Vollkorn"
PREVIEW_HAND = ["AC", "QS", "AD", "KH", "7D"]


def favicon() -> str:
    """The coin alone, since a fan of cards is a blur at 16 px."""
    return _tile(use("pip-sun", 256, 256, 4.6), corner=112)


def app_icon(scale: float, corner: int = 0) -> str:
    """The fan of cards. Launchers that cut their own shape want square corners and a smaller scale."""
    return _tile(use("icon-fan", 256, 256, scale), corner)


def preview() -> str:
    """The picture that chat apps show beside a link. Its centre survives a square crop."""
    middle = len(PREVIEW_HAND) // 2
    fan = "".join(
        card(name, f"rotate({(place - middle) * 6} 600 2250) translate(492 34) scale(1.08)")
        for place, name in enumerate(PREVIEW_HAND)
    )
    words = (
        f'<g fill="ivory" font-family="{PREVIEW_FONT}" text-anchor="middle">'
        '<text x="600" y="520" font-size="108" font-weight="bold">Spizzichino</text>'
        '<text x="600" y="586" font-size="38" fill="gold">card game · gioco di carte</text></g>'
    )
    baize = '<rect width="1200" height="630" fill="darkgreen"/>'
    return document(symbols(ITALIAN) + baize + fan + words, (1200, 630))


def _tile(picture: str, corner: int) -> str:
    baize = f'<rect width="512" height="512" rx="{corner}" fill="darkgreen"/>'
    return document(f"{baize}<g {PEN}>{picture}</g>", (512, 512))
