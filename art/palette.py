"""The inks of every deck. Drawings name a colour and the sprite gets its value."""

import re

PALETTE = {
    "black": "#1d1a20",
    "white": "#fff",
    "ivory": "#fbf5e6",
    "silver": "#d5d6dc",
    "gray": "#8f919c",
    "gold": "#f8c521",
    "orange": "#dd8f14",
    "red": "#d2232a",
    "maroon": "#8f1620",
    "green": "#1c8347",
    "darkgreen": "#14503c",
    "yellowgreen": "#8cbf4a",
    "blue": "#2157b4",
    "navy": "#16306e",
    "skyblue": "#9cc6f0",
    "bisque": "#fcdcbc",
    "salmon": "#f4ac94",
    "tan": "#dfa864",
    "sienna": "#a85a28",
    "brown": "#59331d",
}

_NAMED_COLOUR = re.compile(r'\b(fill|stroke|color)="(?!none"|currentColor")([a-z]+)"')


def paint(markup: str) -> str:
    """Replace each colour name with its ink."""

    def ink(match: re.Match[str]) -> str:
        attribute, name = match.groups()
        if name not in PALETTE:
            raise ValueError(f"the colour {name!r} is not in the palette")
        return f'{attribute}="{PALETTE[name]}"'

    return _NAMED_COLOUR.sub(ink, markup)
