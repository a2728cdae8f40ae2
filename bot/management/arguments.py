"""Types for the commands' arguments."""

from argparse import ArgumentTypeError

from game.rules.errors import quote

_MAX_NUMBER = 10**9


def whole_number(text: str) -> int:
    if not text.isdecimal() or not 1 <= int(text) <= _MAX_NUMBER:
        raise ArgumentTypeError(f"{quote(text)} is not a whole number from 1 to {_MAX_NUMBER:,}")
    return int(text)
