"""Odd values, and ways of damaging good input with them."""

import copy

TEXTS = [
    *("", " ", "0", "-1", "1.5", "1e3", "007", "٣", "²", "9" * 10, "9" * 19, "9" * 5000, "NaN", "null", "on", "None"),
    *(
        "\x00",
        "a\x00b",
        "\r\n",
        "\ud800",
        "\u202e",
        "é😀",
        "İß",
        "%",
        "%s",
        "%(name)s",
        "{0}",
        "<b>",
        "'\"",
        "..",
        "a/b",
    ),
    *("3H", "3Hx", "3H!", "3H!busso", "ASxAS+AS", "constructor", "__proto__", "x" * 300, "0" * 32, "scopone", "master"),
]
VALUES = [*TEXTS, None, True, False, -1, 0, 1, 3, 4, 40, 2**31, 2**70, 1.5, 1e308, [], {}, [[1]], [None], {"a": {}}]


def damaged(dice, value):
    """A copy of a JSON value with one part replaced, removed, repeated or added."""
    if not value or not isinstance(value, dict | list) or dice.random() < 0.1:
        return dice.choice(VALUES)
    value = copy.copy(value)
    key = dice.choice(list(value) if isinstance(value, dict) else range(len(value)))
    match dice.randrange(8):
        case 0:
            del value[key]
        case 1 if isinstance(value, list):
            value.insert(key, dice.choice(value))
        case 1:
            value[dice.choice(TEXTS)] = value[key]
        case _:
            value[key] = damaged(dice, value[key])
    return value


def garbled(dice, data):
    """Bytes that were cut short, or had a piece dropped, repeated or put in."""
    start = dice.randrange(len(data) + 1)
    end = start + dice.randrange(8)
    piece = dice.choice([b"", b"\xff", b"\x00", b'"', b"\\ud800", b"1e999", b"[" * 5000, b"\n", data[start:end] * 2])
    return dice.choice([data[:start], data[:start] + piece + data[end:]])
