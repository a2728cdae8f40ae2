"""Reading the forms that open a table and take a seat."""

import re
import unicodedata
from collections.abc import Mapping, Sequence
from typing import Any, TypeVar

from django.utils.translation import gettext

from bot.engine import DEFAULT_LEVEL, levels_of
from game.rules import GAMES
from game.rules.errors import quote
from game.rules.interface import Game
from game.rules.options import Option, Value
from rooms.table.changes import Setup
from rooms.web.errors import bad_input

T = TypeVar("T")
Fields = Mapping[str, object]

MAX_NAME_LENGTH = 24
_DIRECTION_CONTROLS = {"LRE", "RLE", "LRO", "RLO", "PDF", "LRI", "RLI", "FSI", "PDI"}
# Unicode files these as letters, symbols or unassigned, but they are drawn as nothing.
_BLANKS = re.compile("[\u115f\u1160\u2065\u2800\u3164\uffa0\ufff0-\ufffc\U0001d159\U000e0000-\U000e0fff]")


def read_setup(fields: Fields, is_room: bool) -> Setup:
    game, bar = read_game(fields), switch(fields, "bar")
    return Setup(
        game=game.name,
        options={option.name: _option(fields, option) for option in game.options},
        target=choice(fields, "target", game.targets, game.default_target),
        level=None if is_room else choice(fields, "level", levels_of(game), DEFAULT_LEVEL),
        voice=is_room and switch(fields, "voice"),
        coach=game.has_coach and (not is_room or switch(fields, "coach")) and not bar,
        bar=bar,
    )


def read_game(fields: Fields) -> Game[Any]:
    return GAMES[choice(fields, "game", list(GAMES), next(iter(GAMES)))]


def read_chair(fields: Fields, chairs: Sequence[int]) -> int | None:
    return choice(fields, "chair", chairs, chairs[0]) if fields.get("chair") else None


def read_number(fields: Fields, name: str) -> int:
    text = str(fields.get(name, ""))
    if not re.fullmatch(r"[0-9]{1,9}", text):
        raise bad_input(gettext("“%(field)s” must be a whole number.") % {"field": name})
    return int(text)


def read_name(fields: Fields) -> str:
    """Any script is welcome. Control characters are dropped, since they could garble the text around the name.

    A name that would show as nothing counts as no name.
    """
    typed = " ".join(str(fields.get("name", "")).split())
    if len(typed) <= 4 * MAX_NAME_LENGTH:
        name = "".join(filter(_is_text, unicodedata.normalize("NFC", typed))).strip()
        if len(name) <= MAX_NAME_LENGTH:
            return name if any(map(_leaves_ink, name)) else ""
    raise bad_input(gettext("A name can have %(limit)s characters at most.") % {"limit": MAX_NAME_LENGTH})


def _leaves_ink(character: str) -> bool:
    category = unicodedata.category(character)
    return category != "Cf" and category[0] not in "MZ" and not _BLANKS.match(character)


def _is_text(character: str) -> bool:
    is_control = unicodedata.category(character) in ("Cc", "Cs")
    return not is_control and unicodedata.bidirectional(character) not in _DIRECTION_CONTROLS


def switch(fields: Fields, name: str) -> bool:
    return bool(_option(fields, Option(name, False)))


def _option(fields: Fields, option: Option) -> Value:
    values = {option.spell(value): value for value in option.choices}
    return values[choice(fields, option.name, list(values), option.spell(option.default))]


def choice(fields: Fields, name: str, choices: Sequence[T], default: T) -> T:
    given = str(fields.get(name) or default).strip().lower()
    for each in choices:
        if given == str(each):
            return each
    words = {"field": name, "value": quote(given), "choices": ", ".join(map(str, choices))}
    raise bad_input(gettext("“%(field)s” cannot be %(value)s. The choices are: %(choices)s.") % words)
