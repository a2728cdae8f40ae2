"""How each game is presented: its words, and the cards that stand for it."""

from typing import TYPE_CHECKING, Any, NamedTuple

from django.utils.translation import gettext_lazy as _

from game.rules import GAMES
from game.rules.interface import Game
from game.rules.options import Option, Value
from spizzichino_site.pages.cards import Deck

if TYPE_CHECKING:
    from django_stubs_ext import StrOrPromise as Text
else:
    Text = str


class Choice(NamedTuple):
    label: Text
    hint: Text
    without: Text = ""
    """For an option that is usually on: what to call a match that has it off."""
    values: dict[Value, Text] | None = None
    """For an option that is not a switch: what to call each of its values."""

    def name_for(self, value: Value) -> Text:
        """What to call a match that has this value of the option."""
        return self.values[value] if self.values else self.label if value else self.without


class Billing(NamedTuple):
    rules: Game[Any]
    tagline: Text
    fan: str
    deck: Deck
    """Shown to a player who has not chosen one."""
    lengths: dict[int, Text] | None = None
    """Names for the targets, where they are not points."""

    def length(self, target: int) -> Text:
        return self.lengths[target] if self.lengths else _("%(target)s points") % {"target": target}

    def usual_length(self) -> Text:
        return self.length(self.rules.default_target)

    def targets(self) -> list[tuple[int, Text]]:
        return [(target, self.length(target)) for target in self.rules.targets]

    def levels(self) -> dict[str, Choice]:
        return {level: LEVELS[level] for level in self.rules.levels}

    def switches(self) -> list[tuple[Option, Choice]]:
        return [(option, OPTIONS[option.name]) for option in self.rules.options if option.is_switch]

    def selections(self) -> list[tuple[Option, Choice]]:
        """The options that have values other than on and off."""
        return [(option, OPTIONS[option.name]) for option in self.rules.options if not option.is_switch]


LEVELS = {
    "beginner": Choice(_("Beginner"), _("Knows the rules and forgets the cards.")),
    "club": Choice(_("Club"), _("Counts the cards, like a good regular.")),
    "master": Choice(_("Master"), _("As strong as we can make it.")),
}

OPTIONS = {
    "buongiochi": Choice(_("Buongiochi"), _("Bonus points for holding sets of 3s, 2s and aces."), _("No buongiochi")),
    "calls": Choice(_("Calls"), _("Whoever leads may say busso, volo or striscio."), _("No calls")),
    "cards": Choice(
        _("Cards in hand"),
        _("With nine, four cards start on the table. With ten, it starts empty."),
        values={9: _("Nine cards"), 10: _("Ten cards")},
    ),
    "napola": Choice(_("Napola"), _("Ace, 2 and 3 of coins score 3, and more if the run goes on.")),
    "re_bello": Choice(_("Re bello"), _("The king of coins scores a point.")),
    "fewest_cards": Choice(_("Fewest cards"), _("Of several groups, you must take the smallest.")),
}
"""The words for every game's options, by name."""

_BILLINGS = (
    Billing(
        GAMES["spizzichino"],
        _("Tressette for two: the Italian card game where threes are high and every draw is shown."),
        fan="AS QC 3C KH AD",
        deck="french",
    ),
    Billing(
        GAMES["scopa"],
        _("Capture cards by their value, win the settebello and sweep the table."),
        fan="JH KD 7D",
        deck="italian",
    ),
    Billing(
        GAMES["briscola"],
        _("Three cards in hand, one suit of trumps, and a race to 61. Learned in a minute."),
        fan="3S QC AH",
        deck="italian",
        lengths={1: _("One game"), 2: _("Best of three"), 3: _("Best of five")},
    ),
)

BILLINGS = {billing.rules.name: billing for billing in _BILLINGS}
