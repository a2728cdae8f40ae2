"""Reasons in Briscola. A `number` is in card points unless it counts cards."""

from collections.abc import Iterable, Iterator

from bot.coach import pots
from bot.coach.reasons import Reason, Teacher
from bot.engine.cards.knowledge import seats, unseen
from game.rules.briscola import POINTS, POINTS_TO_WIN, Briscola, BriscolaBoard
from game.rules.cards import Card, Cards, rank_of, suit_of, without
from game.rules.interface import View
from game.rules.tricks import beats

Seen = View[BriscolaBoard]

_GAME = Briscola()
_CARICO = 10
_LAST_DRAW = 2
_FEW = 3


def _worth(*cards: Card) -> int:
    return sum(POINTS[rank_of(card)] for card in cards)


def _trumps(view: Seen, cards: Iterable[Card]) -> Cards:
    """The highest first."""
    return _GAME.in_order(card for card in cards if suit_of(card) == view.board.trump)


def _carichi(view: Seen, cards: Iterable[Card]) -> Cards:
    """The aces and 3s outside trumps."""
    return _GAME.in_order(card for card in cards if _worth(card) >= _CARICO and suit_of(card) != view.board.trump)


def _threats(view: Seen, lead: Card) -> Cards:
    """The cards that they may hold and that beat a lead. With no stock left, they do hold them."""
    possible = view.board.shown[seats(view)[1]] + unseen(view)
    return _GAME.in_order(card for card in possible if beats(card, lead, POINTS, view.board.trump))


def _takes(view: Seen, card: Card) -> bool:
    return beats(card, view.board.trick[0], POINTS, view.board.trump)


def _reaches_win(view: Seen, seat: int, gain: int) -> bool:
    return view.board.taken[seat] < POINTS_TO_WIN <= view.board.taken[seat] + gain


def does(view: Seen, card: Card) -> Iterator[Reason]:
    if not view.board.trick:
        return _leading(view, card)
    return _winning(view, card) if _takes(view, card) else _losing(view, card)


def _leading(view: Seen, card: Card) -> Iterator[Reason]:
    threats, others, trumps = _threats(view, card), without(view.hand, card), _trumps(view, view.hand)
    if not threats:
        if _reaches_win(view, seats(view)[0], _worth(card)):
            yield Reason("wins_game", number=view.board.taken[seats(view)[0]] + _worth(card))
        yield Reason("sure_winner")
        return
    if view.board.stock == _LAST_DRAW and card not in trumps:
        yield Reason("bids_for_turned_card", view.board.face_up)
    if card in trumps:
        if card == trumps[-1] and len(trumps) == len(view.hand):
            yield Reason("only_trumps")
        yield Reason("trump_lead", number=len(threats))
        return
    if _worth(card) >= _CARICO and threats == _trumps(view, threats):
        if len(threats) > _FEW and len(trumps) + len(_carichi(view, view.hand)) == len(view.hand):
            yield Reason("no_cheap_lead")
        yield Reason("only_a_trump_beats", number=len(threats))
    if _worth(card) < _CARICO and not _carichi(view, threats):
        yield Reason("no_carico_to_fear")
    in_suit = without(threats, *_trumps(view, threats))
    rivals = [len(_threats(view, other)) for other in others if other not in trumps]
    if _worth(card) and 0 < len(in_suit) <= _FEW and rivals and len(threats) < max(rivals):
        yield Reason("few_beat_it", in_suit)
    plain = [_worth(other) for other in others if other not in trumps]
    if not _worth(card):
        yield Reason("blank_lead")
    elif plain and _worth(card) <= min(plain):
        yield Reason("cheapest_lead", number=_worth(card))
    elif not plain and others:
        yield Reason("only_plain_card")


def _winning(view: Seen, card: Card) -> Iterator[Reason]:
    (led,), me = view.board.trick, seats(view)[0]
    gain, others = _worth(led, card), without(view.hand, card)
    if _reaches_win(view, me, gain):
        yield Reason("wins_game", number=view.board.taken[me] + gain)
    if suit_of(card) != view.board.trump:
        if _worth(card) >= _CARICO:
            yield Reason("carico_home", number=gain)
        elif gain:
            yield Reason("wins_in_suit", number=gain)
    elif _worth(led) >= _CARICO:
        yield Reason("carico_trumped", (led,), number=gain)
    if others and all(_worth(other) and not _takes(view, other) for other in others):
        yield Reason("others_give_points", number=min(_worth(led, other) for other in others))
    winning_trumps = [trump for trump in _trumps(view, view.hand) if _takes(view, trump)]
    if winning_trumps[-1:] == [card] and len(winning_trumps) > 1:
        yield Reason("lowest_trump", kept=tuple(winning_trumps[:-1]))
    if card in winning_trumps and gain and all(held in winning_trumps or not _takes(view, held) for held in others):
        yield Reason("trump_spent", number=gain)
    if not gain:
        yield Reason("draws_first" if view.board.stock else "takes_lead")


def _losing(view: Seen, card: Card) -> Iterator[Reason]:
    (led,) = view.board.trick
    loss, winners = _worth(led, card), _GAME.in_order(held for held in view.hand if _takes(view, held))
    plain = without(view.hand, *_trumps(view, view.hand))
    if view.board.stock == _LAST_DRAW:
        yield Reason("gets_turned_card", view.board.face_up)
    if winners and loss < _CARICO and not _reaches_win(view, seats(view)[1], loss):
        if winners == _trumps(view, winners) and _worth(led):
            yield Reason("not_worth_a_trump", kept=winners[-1:], number=loss)
        elif not loss:
            yield Reason("stays_second")
        else:
            yield Reason("pays_to_stay_second", number=loss)
    if not winners and not _worth(card):
        yield Reason("gives_nothing")
    elif not winners and _worth(card) == min(map(_worth, view.hand)):
        yield Reason("gives_least", number=_worth(card))
    elif not winners and card in plain and _worth(card) == min(map(_worth, plain)):
        yield Reason("gives_least_plain", number=_worth(card))


def leaves(view: Seen, card: Card) -> Iterator[Reason]:
    kept, trick = without(view.hand, card), view.board.trick
    at_risk = tuple(
        held for held in _carichi(view, kept) if (not _takes(view, held) if trick else _threats(view, held))
    )
    if at_risk and not _carichi(view, [card]):
        yield Reason("carico_saved", kept=at_risk)
    trumps = _trumps(view, kept)
    prey = _carichi(view, view.board.shown[seats(view)[1]] + unseen(view))
    if trumps and suit_of(card) != view.board.trump:
        yield Reason("trump_waits", kept=trumps, number=len(prey)) if prey else Reason("trump_kept", kept=trumps)
    elif trumps and beats(trumps[0], card, POINTS):
        yield Reason("higher_trump_kept", kept=trumps[:1])
    for held in kept:
        if suit_of(held) == suit_of(card) != view.board.trump and _worth(held) > _worth(card):
            yield Reason("points_kept", kept=(held,), number=_worth(held))


def faults(view: Seen, card: Card) -> Iterator[Reason]:
    return _reply_faults(view, card) if view.board.trick else _lead_faults(view, card)


def _lead_faults(view: Seen, card: Card) -> Iterator[Reason]:
    threats = _threats(view, card)
    if _worth(card) >= _CARICO and threats:
        yield Reason("carico_exposed", number=_worth(card))
    if suit_of(card) == view.board.trump:
        yield Reason("trump_led", number=_worth(card))
        return
    if carichi := _carichi(view, threats):
        yield Reason("invites_carico", carichi, number=len(carichi))
    if 0 < _worth(card) < _CARICO and threats:
        yield Reason("points_exposed", number=_worth(card))


def _reply_faults(view: Seen, card: Card) -> Iterator[Reason]:
    (led,), them = view.board.trick, seats(view)[1]
    stake, kept, is_trump = _worth(led, card), without(view.hand, card), suit_of(card) == view.board.trump
    if not _takes(view, card):
        if _reaches_win(view, them, stake):
            yield Reason("loses_game", number=view.board.taken[them] + stake)
        if stake:
            yield Reason("points_given", number=stake)
        if is_trump:
            yield Reason("trump_thrown")
        return
    if view.board.stock == _LAST_DRAW:
        yield Reason("turned_card_lost", view.board.face_up)
    if is_trump and (
        lower := [held for held in _trumps(view, kept) if _takes(view, held) and beats(card, held, POINTS)]
    ):
        yield Reason("trump_too_high", kept=(lower[-1],))
    if is_trump and _worth(led) < _CARICO:
        yield Reason("trump_wasted", number=_worth(led))
    if stake < _CARICO and kept and not _reaches_win(view, seats(view)[0], stake):
        yield Reason("must_lead")


_DECISIVE = frozenset({"wins_game", "carico_home", "carico_trumped"})
TEACHER = Teacher(does, leaves, faults, pots.fixed, _DECISIVE, slight=2.5, doubt=35, fade=0.47)
