"""`python -m art` writes the sprites and the favicon, and with --pictures the PNG files too."""

import argparse
from pathlib import Path

from art.french import FRENCH
from art.icons import favicon
from art.italian import ITALIAN
from art.piacentine import PIACENTINE
from art.pictures import missing_tools, write_pictures
from art.sicilian import SICILIAN
from art.sprite import sample, sprite

ROOT = Path(__file__).parent.parent
DECKS = (FRENCH, ITALIAN, PIACENTINE, SICILIAN)


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m art", description="Write the card sprites and the favicon.")
    parser.add_argument("--pictures", action="store_true", help="also render the PNG icons and contact sheets")
    pictures = parser.parse_args().pictures
    if pictures and (missing := missing_tools()):
        parser.error(f"--pictures needs {', '.join(missing)}")

    files = {f"static/cards/{deck.name}.svg": sprite(deck) for deck in DECKS} | {"static/icons/icon.svg": favicon()}
    files |= {f"static/cards/{deck.name}-sample.svg": sample(deck) for deck in DECKS}
    for path, svg in files.items():
        (ROOT / path).write_text(svg, encoding="utf-8", newline="\n")
    if pictures:
        write_pictures(ROOT, DECKS)


if __name__ == "__main__":
    main()
