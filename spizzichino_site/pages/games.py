"""How each game is presented: its words, and the cards that stand for it."""

from typing import TYPE_CHECKING, Any, NamedTuple, TypeAlias

from django.utils.translation import gettext_lazy as _

from bot.engine import DEFAULT_LEVEL, Level
from game.rules import GAMES
from game.rules.interface import Game
from game.rules.options import Option, Value
from spizzichino_site.pages.cards import Deck, default_deck

if TYPE_CHECKING:
    from django_stubs_ext import StrOrPromise

    Text: TypeAlias = StrOrPromise
else:
    Text = str


class Choice(NamedTuple):
    label: Text
    hint: Text
    without: Text = ""
    """For a switch: what to call a match that has it off."""
    values: dict[Value, Text] | None = None
    """For an option that is not a switch: what to call each of its values."""

    def name_for(self, value: Value) -> Text:
        """What to call a match that has this value of the option."""
        return self.values[value] if self.values else self.label if value else self.without


class Billing(NamedTuple):
    rules: Game[Any]
    kind: Text
    """What sets it apart within its family."""
    tagline: Text
    fan: str
    lengths: dict[int, Text] | None = None
    """Names for the targets, where they are not points."""
    first_level: Level = DEFAULT_LEVEL
    """Offered to a player who has not chosen one. The home page's one tap may be a newcomer's, so it is gentle."""

    def company(self) -> Text:
        return _("For two") if self.rules.seats == 2 else _("For four")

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

    def as_offer(self) -> dict[str, object]:
        options = [
            {
                "name": option.name,
                "label": words.label,
                "usual": option.default,
                "choices": [{"value": value, "label": words.name_for(value)} for value in option.choices],
            }
            for option, words in (*self.selections(), *self.switches())
        ]
        targets = [{"value": target, "label": label} for target, label in self.targets()]
        rules = self.rules
        return {
            "name": rules.name,
            "title": rules.title,
            "target": rules.default_target,
            "targets": targets,
            "options": options,
        }


class Family(NamedTuple):
    name: str
    """Of the game that heads it."""
    idea: Text
    fan: str
    games: tuple[Billing, ...]

    @property
    def title(self) -> str:
        return GAMES[self.name].title

    @property
    def deck(self) -> Deck:
        """Shown to a player who has not chosen one."""
        return default_deck("french" if self.name == "tressette" else "italian")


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
    "napola": Choice(_("Napola"), _("Ace, 2 and 3 of coins score 3, and more if the run goes on."), _("No napola")),
    "re_bello": Choice(_("Re bello"), _("The king of coins scores a point."), _("No re bello")),
    "fewest_cards": Choice(_("Fewest cards"), _("Of several groups, you must take the smallest."), _("Any group")),
}
"""The words for every game's options, by name."""

_GAMES_TO_WIN: dict[int, Text] = {1: _("One game"), 2: _("Best of three"), 3: _("Best of five")}

FAMILIES = (
    Family(
        "tressette",
        _("Follow suit, count the cards and hunt the aces."),
        fan="AS 3C 2H",
        games=(
            Billing(
                GAMES["spizzichino"],
                _("For two, with a stock"),
                _("Tressette for two: the Italian card game where threes are high and every draw is shown."),
                fan="AS QC 3C KH AD",
                first_level="beginner",
            ),
            Billing(
                GAMES["pizzichino"],
                _("For two, with packets"),
                _("Tressette for two, with face-up packets to play from and high cards to pluck."),
                fan="5C 3H AS",
            ),
            Billing(
                GAMES["tressette"],
                _("In pairs, with calls"),
                _("The classic for four: no trumps, a partner opposite, and three words to tell them what you hold."),
                fan="3D 2D AD KS QH",
            ),
        ),
    ),
    Family(
        "scopa",
        _("Match or add up to capture, and sweep the table."),
        fan="JH KD 7D",
        games=(
            Billing(
                GAMES["scopa"],
                _("For two"),
                _("Capture cards by their value, win the settebello and sweep the table."),
                fan="JH KD 7D",
            ),
            Billing(
                GAMES["scopa-pairs"],
                _("In pairs, three cards at a time"),
                _("The family game for four: three cards at a time, and one pile with your partner."),
                fan="6H 7D QS",
            ),
            Billing(
                GAMES["scopone"],
                _("In pairs, nine or ten cards"),
                _("Scopa in pairs with the whole deck dealt at once. A game of memory."),
                fan="7S 7H 7D 7C KD",
            ),
        ),
    ),
    Family(
        "briscola",
        _("Three cards in hand and a suit of trumps. The easiest to learn."),
        fan="3S QC AH",
        games=(
            Billing(
                GAMES["briscola"],
                _("For two"),
                _("Three cards in hand, one suit of trumps, and a race to 61. Learned in a minute."),
                fan="3S QC AH",
                lengths=_GAMES_TO_WIN,
            ),
            Billing(
                GAMES["briscola-pairs"],
                _("For four"),
                _("Briscola as it is played at the bar: you trump, and your partner piles on the points."),
                fan="AC KH 3D",
                lengths=_GAMES_TO_WIN,
            ),
        ),
    ),
)

BILLINGS = {billing.rules.name: billing for family in FAMILIES for billing in family.games}


def family_of(billing: Billing) -> Family:
    return next(family for family in FAMILIES if billing in family.games)
