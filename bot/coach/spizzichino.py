"""Reasons in Spizzichino. A `number` is in thirds of a point unless it counts cards."""

from collections.abc import Iterator, Mapping
from functools import lru_cache
from itertools import chain
from typing import NamedTuple

from bot.coach import pots
from bot.coach.reasons import Reason, Teacher
from bot.engine.cards.knowledge import seats, unseen
from game.rules.cards import SUITS, Card, Cards, rank_of, suit_of, without
from game.rules.events import Trick
from game.rules.interface import View
from game.rules.spizzichino import HONOURS, THIRDS, Spizzichino, SpizzichinoBoard, combinations
from game.rules.tricks import beats

Seen = View[SpizzichinoBoard]

_GAME = Spizzichino()
_HIGH_TO_LOW = {suit: tuple(rank + suit for rank in THIRDS) for suit in SUITS}
_LONG_SUIT = 4
_FEW = 4
_LAST_TRICK_HORIZON = 5  # cards in hand; further off, a learner could not follow the claim


class Reading(NamedTuple):
    """Where the cards outside my hand are."""

    sure: Cards
    """Certainly in the other hand."""
    possible: Cards
    """Those, and all that may be."""
    out: Cards
    """In the other hand or the stock."""


def read(view: Seen) -> Reading:
    """Every draw is shown, so their hidden cards include no suit that they failed to follow, and no buongioco."""
    board, (_, them) = view.board, seats(view)
    tricks = [event for event in board.log if isinstance(event, Trick)]
    leaders = [0, *(trick.seat for trick in tricks)]
    answered = (trick.cards for trick, leader in zip(tricks, leaders, strict=False) if leader != them)
    voids = {suit_of(lead) for lead, reply in answered if suit_of(reply) != suit_of(lead)}
    shown, hidden = board.shown[them], board.held[them] - len(board.shown[them])
    unknown = unseen(view)
    undeclared = _completions(shown, unknown) if board.options["buongiochi"] else {}
    maybe = without(
        tuple(card for card in unknown if hidden and suit_of(card) not in voids), *chain(*undeclared.values())
    )
    return Reading(shown + maybe if len(maybe) == hidden else shown, shown + maybe, shown + unknown)


def _worth(*cards: Card) -> int:
    return sum(THIRDS[rank_of(card)] for card in cards)


def _in_suit(cards: Cards, suit: str) -> Cards:
    return tuple(card for card in _HIGH_TO_LOW[suit] if card in cards)


def _above(card: Card, cards: Cards) -> Cards:
    suit = _HIGH_TO_LOW[suit_of(card)]
    return tuple(other for other in suit[: suit.index(card)] if other in cards)


def _ace(card: Card) -> Card:
    return "A" + suit_of(card)


def does(view: Seen, card: Card) -> Iterator[Reason]:
    reading = read(view)
    if _decides_last_trick(view, reading) and _gets_last_trick(view, reading, card):
        yield Reason("last_trick")
    yield from _following(view, card) if view.board.trick else _leading(view, reading, card)


def _leading(view: Seen, reading: Reading, card: Card) -> Iterator[Reason]:
    suit, ace = suit_of(card), _ace(card)
    theirs, threats = _in_suit(reading.possible, suit), _above(card, reading.possible)
    if not view.board.stock and not any(_above(held, reading.possible) for held in view.hand):
        yield Reason("all_winners")
    if not threats:
        yield from _winning_lead(reading, card, theirs)
    elif card != ace:
        yield from _risky_lead(view, reading, card, threats)
    mine = _in_suit(view.hand, suit)
    is_longest = _LONG_SUIT <= len(mine) == max(len(_in_suit(view.hand, each)) for each in SUITS)
    if theirs and is_longest and len(mine) > len(_in_suit(reading.sure, suit)):
        yield Reason("long_suit", number=len(mine))
    mates = tuple(held for held in without(mine, card) if _above(held, reading.out) == _above(card, reading.out))
    if threats and mates and _worth(card) and card != ace:
        yield Reason("sequence", kept=mates)
    higher = _above(card, reading.out)
    if threats and _worth(card) and 1 < len(higher) <= _FEW and card != ace and not _above(card, reading.sure):
        yield Reason("few_beat_it", number=len(higher))
    if threats and reading.sure and not _above(card, reading.sure):
        yield Reason("beats_known")
    if threats and rank_of(card) not in HONOURS and ace not in reading.possible:
        yield Reason("own_ace", kept=(ace,)) if ace in view.hand else Reason("no_ace_to_fear", (ace,))
    if threats and not _worth(card):
        yield Reason("cheap_lead")
    if threats and len(mine) == 1 and card != ace:
        yield Reason("lone_card")


def _winning_lead(reading: Reading, card: Card, theirs: Cards) -> Iterator[Reason]:
    ace = _ace(card)
    if ace in reading.sure:
        yield Reason("ace_caught" if theirs == (ace,) else "ace_hunted", (ace,))
    if card == ace:
        yield Reason("ace_cashed")
    if not theirs:
        yield Reason("squeeze" if all(map(_worth, reading.possible)) else "known_void")
    elif len(theirs) == 1 and theirs[0] in reading.sure:
        yield Reason("last_of_suit", theirs)
    else:
        yield Reason("sure_winner")


def _risky_lead(view: Seen, reading: Reading, card: Card, threats: Cards) -> Iterator[Reason]:
    suit, known = suit_of(card), _above(card, reading.sure)
    if len(threats) == 1 and not known:
        yield Reason("one_danger", threats)
    if _worth(card) and _ace(card) not in threats and all(rank_of(threat) in HONOURS for threat in known):
        for honour in _above(card, view.hand):
            stoppers = _above(honour, reading.out)
            if rank_of(honour) in HONOURS and len(stoppers) == 1 and stoppers[0] in threats:
                yield Reason("draws_out", stoppers, (honour,))
    if threats == _in_suit(reading.possible, suit) and known:
        yield Reason("exit")
    if all(rank_of(threat) in "32" for threat in threats):
        yield Reason("costly_to_beat", threats)


def _following(view: Seen, card: Card) -> Iterator[Reason]:
    (led,), legal = view.board.trick, _GAME.moves(view)
    winners = _above(led, legal)
    if card in winners:
        if led == _ace(led):
            yield Reason("ace_taken", (led,))
        elif card == _ace(card):
            yield Reason("ace_home")
        if card == winners[-1] and len(winners) > 1 and _worth(led, card):
            yield Reason("cheapest_win", number=_worth(led, card))
        yield Reason("takes_points", number=_worth(led, card)) if _worth(led, card) else Reason("takes_lead")
    elif winners:
        if _worth(led, card) <= 1:
            yield Reason("holds_up", kept=winners[-1:], number=_worth(led, card))
    elif not _worth(card):
        yield Reason("gives_nothing")
    elif _worth(card) == min(map(_worth, legal)) == 1:
        yield Reason("gives_least")
    if suit_of(card) != suit_of(led) and (threats := _above(card, read(view).sure)):
        yield Reason("spare_loser", threats[-1:])


def leaves(view: Seen, card: Card) -> Iterator[Reason]:
    reading, legal = read(view), _GAME.moves(view)
    kept = without(view.hand, card)
    assets = [*_guards(view, reading), *_chases(view, reading), *_catchers(view, reading)]
    yield from (asset for asset in assets if card not in asset.kept and set(asset.kept) & set(legal))
    tops = tuple(held for held in kept if held in legal and not _above(held, reading.out))
    if view.board.trick and tops:
        yield Reason("winners_kept", kept=tops[:3])
    if card != _ace(card):
        for ace in (held for held in kept if held in legal and held == _ace(held)):
            if not view.board.trick and (threats := _above(ace, reading.possible)):
                yield Reason("ace_held_back", threats, (ace,))


def _guards(view: Seen, reading: Reading) -> Iterator[Reason]:
    """An ace or a 2 with no more cards beside it than there are higher ones out. It is first in `kept`."""
    for rank in "A2":
        for honour in (card for card in view.hand if rank_of(card) == rank):
            guards, threats = without(_in_suit(view.hand, suit_of(honour)), honour), _above(honour, reading.out)
            if 0 < len(guards) <= len(threats) and not any(rank_of(guard) in HONOURS for guard in guards):
                yield Reason("guard_kept", threats, (honour, *guards))


def _chases(view: Seen, reading: Reading) -> list[Reason]:
    """Cards that one draw would turn into a buongioco, those with the most such draws first."""
    if not view.board.options["buongiochi"] or not view.board.stock:
        return []
    wanted = _completions(view.hand, without(reading.out, *reading.sure))
    chases = (Reason("buongioco_chased", draws, held) for held, draws in wanted.items())
    return sorted(chases, key=lambda chase: -len(chase.cards))


@lru_cache(maxsize=16)
def _completions(hand: Cards, others: Cards) -> Mapping[Cards, Cards]:
    """Each group in `hand` that one of `others` would make into a buongioco, with those that would."""
    wanted: dict[Cards, Cards] = {}
    for other in (card for card in others if rank_of(card) in HONOURS):
        for held in (without(cards, other) for cards in combinations((*hand, other)) if other in cards):
            wanted[held] = (*wanted.get(held, ()), other)
    return wanted


def _catchers(view: Seen, reading: Reading) -> Iterator[Reason]:
    """The cards above an ace that is still out, an ace that they are known to hold first."""
    aces = (card for card in reading.out if card == _ace(card))
    for ace in sorted(aces, key=lambda ace: ace not in reading.sure):
        if catchers := _above(ace, view.hand):
            yield Reason("catcher_kept", (ace,), catchers)


def faults(view: Seen, card: Card) -> Iterator[Reason]:
    reading, trick, ace = read(view), view.board.trick, _ace(card)
    loses = bool(trick) and not beats(card, trick[0], THIRDS)
    threats = () if trick else _above(card, reading.possible)
    if card == ace and loses:
        yield Reason("ace_given")
    if card == ace and threats:
        yield Reason("ace_exposed", threats)
    if ace in threats and ace in reading.sure:
        yield Reason("feeds_ace", (ace,))
    if _decides_last_trick(view, reading) and not _gets_last_trick(view, reading, card):
        yield Reason("last_trick_lost")
    for guard in _guards(view, reading):
        if card in guard.kept[1:]:
            yield Reason("guard_lost", guard.cards, guard.kept[:1])
    for chase in _chases(view, reading):
        if card in chase.kept:
            yield Reason("buongioco_broken", chase.cards, without(chase.kept, card))
    if ace in reading.out and _above(ace, view.hand) == (card,) and _in_suit(reading.possible, ace[1]) != (ace,):
        yield Reason("catcher_spent", (ace,))
    if loses and _worth(*trick, card):
        yield Reason("points_given", number=_worth(*trick, card))
    if loses and not _above(card, reading.out):
        yield Reason("winner_thrown")
    if ace in threats and ace not in reading.sure:
        yield Reason("may_feed_ace", (ace,))
    if known := _above(card, reading.sure if threats else ()):
        yield Reason("lead_lost", known[-1:])
    can_win_later = _in_suit(reading.out, suit_of(card)) != _above(card, reading.out)
    if not loses and not threats and rank_of(card) in "32" and can_win_later:
        yield Reason("top_spent")


def _decides_last_trick(view: Seen, reading: Reading) -> bool:
    if view.board.stock or len(view.hand) > _LAST_TRICK_HORIZON:
        return False
    return len({_gets_last_trick(view, reading, card) for card in _GAME.moves(view)}) > 1


def _gets_last_trick(view: Seen, reading: Reading, card: Card) -> bool:
    return _forces_last_trick(view.hand, _GAME.in_order(reading.sure), view.board.trick, card)


@lru_cache(maxsize=4096)
def _forces_last_trick(mine: Cards, theirs: Cards, trick: Cards, card: Card) -> bool:
    """Whether the seat that plays `card` can take the last trick against any defence."""
    mine = without(mine, card)
    if not trick:
        replies = _in_suit(theirs, suit_of(card)) or theirs
        return not any(_forces_last_trick(theirs, mine, (card,), reply) for reply in replies)
    if beats(card, trick[0], THIRDS):
        return not mine or any(_forces_last_trick(mine, theirs, (), lead) for lead in mine)
    return bool(mine) and not any(_forces_last_trick(theirs, mine, (), lead) for lead in theirs)


_DECISIVE = frozenset({"all_winners", "ace_caught", "ace_taken", "ace_home"})
TEACHER = Teacher(does, leaves, faults, pots.spizzichino, _DECISIVE, slight=0.5, doubt=7.5, fade=0.57)
