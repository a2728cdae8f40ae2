"""A game's options. Each is declared once, and forms, flags and records all read that declaration."""

from collections.abc import Mapping

from msgspec import Struct

from game.rules.errors import FormatError, quote

Value = bool | int
Options = Mapping[str, Value]
"""The value of every option of one game."""


class Option(Struct, frozen=True):
    """A switch, such as `Option("napola", False)`, or a choice of numbers, such as `Option("cards", 9, (9, 10))`."""

    name: str
    default: Value
    choices: tuple[Value, ...] = (True, False)

    @property
    def is_switch(self) -> bool:
        return isinstance(self.default, bool)

    def spell(self, value: Value) -> str:
        """A value as forms and reports write it: `on`, `off` or the number."""
        return ("on" if value else "off") if self.is_switch else str(value)

    def check(self, given: object) -> Value:
        """`given`, if it is one of the choices. Raises `FormatError` otherwise, even for 1 in place of true."""
        for choice in self.choices:
            if type(given) is type(choice) and given == choice:
                return choice
        if self.is_switch:
            raise FormatError("not_boolean", name=self.name, given=quote(given))
        raise FormatError("not_choice", name=self.name, given=quote(given), known=", ".join(map(str, self.choices)))
