"""The two ways input can be wrong: it means nothing, or the rules forbid it."""

import reprlib

_SHORT = reprlib.Repr()
_SHORT.maxstring = _SHORT.maxother = 40
_SHORT.maxlevel = 2


class MalformedError(ValueError):
    """Input that is not a card, a move, an option or a record at all."""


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
