"""Why a hand record was refused, in the reader's language."""

from django.utils.translation import gettext, gettext_noop

from game.rules.errors import CAUSES, RefusalError, SealError
from game.rules.record import RecordError

TEXTS = CAUSES | {
    "hand_over": gettext_noop("the hand is over"),
    "not_in_hand": gettext_noop("the seat on turn does not hold that card"),
    "no_captures": gettext_noop("there are no captures in this game"),
    "must_follow": gettext_noop("the suit led must be followed"),
    "no_calls": gettext_noop("this game is played without calls"),
    "call_not_leading": gettext_noop("only the seat that leads may call"),
    "call_last_trick": gettext_noop("there is no call in the last trick"),
    "false_volo": gettext_noop("volo is only for the last card of a suit"),
    "false_striscio": gettext_noop("striscio needs another card of that suit"),
    "must_capture": gettext_noop("a card that can capture must do so"),
    "not_on_table": gettext_noop("only cards on the table can be taken"),
    "wrong_sum": gettext_noop("the cards taken must add up to the card played"),
    "single_first": gettext_noop("a single card of that value must be taken"),
    "fewest_cards": gettext_noop("the group with the fewest cards must be taken"),
}
"""By code: what can be wrong with a record, and each way in which the rules can refuse one of its moves."""


def headline(error: RecordError) -> str:
    if not error.hand:
        return gettext("That cannot be read as a record.")
    if isinstance(error.cause, RefusalError):
        return gettext("Hand %(number)s has a move that the rules forbid.") % {"number": error.hand}
    if isinstance(error.cause, SealError):
        return gettext("The seal of hand %(number)s is broken.") % {"number": error.hand}
    return gettext("Hand %(number)s cannot be read as a record.") % {"number": error.hand}


def detail(error: RecordError) -> str:
    cause = gettext(TEXTS[error.cause.code]) % error.cause.detail
    if not error.move:
        return cause
    return gettext("move %(number)s (%(move)s): %(cause)s") % {
        "number": error.move,
        "move": error.written,
        "cause": cause,
    }
