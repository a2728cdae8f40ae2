"""The two ways input can be wrong: it means nothing, or the rules forbid it."""

import reprlib

_SHORT = reprlib.Repr()
_SHORT.maxstring = _SHORT.maxother = 40
_SHORT.maxlevel = 2


def gettext_noop(text: str) -> str:
    """Marks a text for the catalog. The rules know no Django, so the page that shows the text translates it."""
    return text


CAUSES = {
    "too_large": gettext_noop("the file is over the limit of %(size)s MB"),
    "not_text": gettext_noop("the file is not UTF-8 or UTF-16 text (byte %(byte)s)"),
    "no_records": gettext_noop("the file holds no hand record"),
    "not_json": gettext_noop("not valid JSON at line %(line)s, column %(column)s"),
    "too_deep": gettext_noop("the JSON is nested too deeply or holds too long a number"),
    "not_record": gettext_noop("a record must be a JSON object"),
    "unknown_format": gettext_noop("unknown format %(given)s; this version reads format %(known)s"),
    "missing": gettext_noop('"%(name)s" is missing'),
    "not_list": gettext_noop('"%(name)s" must be a list'),
    "unknown_game": gettext_noop("unknown game %(given)s; the games are %(known)s"),
    "not_options": gettext_noop("options must be an object"),
    "unknown_option": gettext_noop("unknown option %(given)s; %(game)s has %(known)s"),
    "no_options": gettext_noop("unknown option %(given)s; %(game)s has none"),
    "not_boolean": gettext_noop("option %(name)s must be true or false, not %(given)s"),
    "not_choice": gettext_noop("option %(name)s must be one of %(known)s, not %(given)s"),
    "not_call": gettext_noop("%(given)s is not a call; the calls are %(known)s"),
    "not_card": gettext_noop("%(given)s is not a card"),
    "not_move": gettext_noop("%(given)s is not a move"),
    "taken_twice": gettext_noop("%(given)s takes a card twice"),
    "deck_size": gettext_noop("the deck has %(given)s cards, not %(size)s"),
    "deck_card": gettext_noop("in the deck, %(given)s is not a card"),
    "deck_repeat": gettext_noop("the deck has %(card)s more than once"),
    "redeal": gettext_noop("by the rules this deck would have been dealt again"),
    "seal_shape": gettext_noop('broken seal: it needs "hash" and "secret" as text, and "cuts" as a list of texts'),
    "seal_secret": gettext_noop("broken seal: the secret is not 64 hex digits"),
    "seal_hash": gettext_noop("broken seal: the secret does not match the hash"),
    "seal_cuts": gettext_noop("broken seal: it needs one cut a seat, %(seats)s in all, and has %(given)s"),
    "seal_cut": gettext_noop("broken seal: a cut must be empty or 32 lower-case hex digits"),
    "seal_deck": gettext_noop("broken seal: the secret and cuts do not give this deck"),
}
"""What can be wrong with a hand record or a part of one, by code."""


class MalformedError(ValueError):
    """Input that is not a card, a move, an option or a record at all."""


class FormatError(MalformedError):
    """One of `CAUSES`. `detail` fills in its text, in any language."""

    def __init__(self, code: str, **detail: object) -> None:
        super().__init__(CAUSES[code] % detail)
        self.code = code
        self.detail = detail


class SealError(FormatError):
    """A seal that does not vouch for its deck."""


class RefusalError(Exception):
    """Something well formed that may not be done now. Players read a translation of `code`."""

    def __init__(self, code: str, text: str, detail: dict[str, str] | None = None) -> None:
        super().__init__(code, text, detail)
        self.code = code
        self.text = text
        self.detail = detail or {}

    def __str__(self) -> str:
        return self.text


def quote(value: object) -> str:
    """Someone's input, cut short enough for a one-line message."""
    return _SHORT.repr(value)
