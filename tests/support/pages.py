"""The pages that a visitor can read, and a plain reader of their HTML."""

from html.parser import HTMLParser

from spizzichino_site.pages.games import BILLINGS

PAGES = [
    "/",
    "/learn/",
    "/puzzles/",
    *(f"/{page}/{game}/" for page in ("games", "rules", "learn") for game in BILLINGS),
    *(f"/{name}/" for name in ("deck", "glossary", "questions", "history", "computer", "sealed-deals", "privacy")),
]


class Document(HTMLParser):
    def __init__(self, html):
        super().__init__()
        self.elements, self.runs = [], []
        self.feed(html)
        self.text = " ".join(self.runs)

    def handle_starttag(self, tag, attributes):
        self.elements.append((tag, dict(attributes)))

    def handle_data(self, data):
        if data.strip():
            self.runs.append(" ".join(data.split()))

    def all(self, tag=None, **wanted):
        return [has for name, has in self.elements if tag in (None, name) and wanted.items() <= has.items()]

    def meta(self, **wanted):
        (found,) = self.all("meta", **wanted)
        return found["content"]
