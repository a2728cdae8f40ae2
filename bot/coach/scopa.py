"""Reasons in Scopa. A `number` counts cards unless it is a card's value."""

from collections.abc import Iterator
from functools import lru_cache
from itertools import chain

from bot.coach import pots
from bot.coach.reasons import Reason, Teacher
from bot.engine.cards.knowledge import other_hand, seats, unseen
from game.rules.cards import PACK, Card, Cards, Move, card_of, rank_of, suit_of, taken_by, without
from game.rules.interface import Scores, View, swap
from game.rules.scopa import (
    COINS,
    PRIMIERA,
    RE_BELLO,
    SETTEBELLO,
    Scopa,
    ScopaBoard,
    captures,
    count_piles,
    napola,
    primiera_cards,
    value_of,
)

Seen = View[ScopaBoard]

_GAME = Scopa()
_MOST_COINS = 6
_MOST_CARDS = 21
_HIGHEST = 10


def _after(board: ScopaBoard, move: Move) -> ScopaBoard:
    assert board.turn is not None
    return _GAME.observe(board, _GAME.play_of(board.turn, move))


def _table_after(view: Seen, move: Move) -> Cards:
    return without(view.board.table, *taken_by(move)) if taken_by(move) else (*view.board.table, move)


def _plays_after(view: Seen) -> int:
    return view.board.stock + sum(view.board.held) - 1


def _coins(cards: Cards) -> Cards:
    return tuple(card for card in cards if suit_of(card) == COINS)


def _endings(board: ScopaBoard, hands: tuple[Cards, ...]) -> Iterator[tuple[Cards, ...]]:
    """The final piles after every way of playing out the last round."""
    if (seat := board.turn) is None:
        yield board.piles
        return
    for move in _GAME.moves(View(seat, hands[seat], board)):
        yield from _endings(_after(board, move), swap(hands, seat, without(hands[seat], card_of(move))))


@lru_cache(maxsize=256)
def _count(piles: tuple[Cards, ...]) -> dict[str, Scores]:
    return {line.name: line.points for line in count_piles(piles, (0, 0), _GAME.default_options).lines}


def _prospects(view: Seen, move: Move, line: str) -> set[Scores]:
    """How a line of the count can still fall after a move. With a stock, these are just its best and its worst."""
    me, board, theirs = seats(view)[0], _after(view.board, move), other_hand(view)
    if theirs is None:
        loose = without(PACK, *chain(*board.piles))
        return {_count(swap(board.piles, side, pile + loose))[line] for side, pile in enumerate(board.piles)}
    hands = swap((theirs, theirs), me, without(view.hand, card_of(move)))
    return {_count(piles)[line] for piles in _endings(board, hands)}


def _can_win(view: Seen, move: Move, line: str) -> bool:
    return any(points[seats(view)[0]] for points in _prospects(view, move, line))


def _is_at_stake(view: Seen, line: str) -> bool:
    """Whether the play from here can still change who gets a point. If not, it is no reason for a move."""
    return len({points for move in _GAME.moves(view) for points in _prospects(view, move, line)}) > 1


def _waiting(view: Seen, move: Move, held: Card) -> list[Cards]:
    """What `held` can take next turn, whichever card they lay down. Nothing, if they are certain to capture."""
    table, options = _table_after(view, move), view.board.options
    groups = captures(held, table, options)
    laid = [card for card in unseen(view) if groups and not captures(card, table, options)]
    return [
        group for group in groups if laid and all(group in captures(held, (*table, card), options) for card in laid)
    ]


def _sweepers(view: Seen, move: Move) -> Cards:
    """The cards that they may hold, and that would score a scopa in reply."""
    total = sum(map(value_of, _table_after(view, move)))
    return tuple(card for card in unseen(view) if value_of(card) == total and _plays_after(view) > 1)


def _takers(view: Seen, move: Move, prize: Card) -> Cards:
    """The cards that they may hold, and that could take `prize` in reply."""
    table, options = _table_after(view, move), view.board.options
    return tuple(card for card in unseen(view) if any(prize in group for group in captures(card, table, options)))


def _live_sevens(view: Seen, move: Move) -> Cards:
    """The 7s that they may hold, if the table would give one a capture."""
    sevens = tuple(card for card in unseen(view) if rank_of(card) == "7")
    return sevens if sevens and captures(sevens[0], _table_after(view, move), view.board.options) else ()


def does(view: Seen, move: Move) -> Iterator[Reason]:
    return _capturing(view, move) if taken_by(move) else _laying(view, move)


def _capturing(view: Seen, move: Move) -> Iterator[Reason]:
    board, me = view.board, seats(view)[0]
    pile = board.piles[me]
    haul = _after(board, move).piles[me][len(pile) :]
    coins, had = _coins(haul), len(_coins(pile))
    if not _table_after(view, move) and _plays_after(view):
        yield Reason("sweep")
    if SETTEBELLO in haul:
        yield Reason("settebello", (SETTEBELLO,))
    if board.options["re_bello"] and RE_BELLO in haul:
        yield Reason("re_bello", (RE_BELLO,))
    if board.options["napola"] and napola(pile + haul) > napola(pile):
        yield Reason("napola", number=napola(pile + haul))
    if had < _MOST_COINS <= had + len(coins):
        yield Reason("coins_won", number=had + len(coins))
    if len(pile) < _MOST_CARDS <= len(pile + haul):
        yield Reason("cards_won", number=len(pile + haul))
    if (sevens := tuple(card for card in haul if rank_of(card) == "7")) and _is_at_stake(view, "primiera"):
        yield Reason("primiera_seven", sevens, number=len(sevens))
    if coins and had + len(coins) < _MOST_COINS and _can_win(view, move, "coins"):
        yield Reason("coins", coins, number=had + len(coins))
    best = tuple(card for card in primiera_cards(pile + haul) if card in haul and rank_of(card) in "6A")
    if best and _is_at_stake(view, "primiera"):
        yield Reason("primiera_card", best, number=max(PRIMIERA[rank_of(card)] for card in best))
    if _plays_after(view) <= 2 and (left := _table_after(view, move)):
        yield Reason("late_capture", number=len(left))
    if len(pile + haul) < _MOST_CARDS and _can_win(view, move, "cards"):
        yield Reason("cards", number=len(pile + haul))


def _laying(view: Seen, card: Card) -> Iterator[Reason]:
    kept, takers = without(view.hand, card), _takers(view, card, card)
    if not takers and _plays_after(view):
        yield Reason("out_of_reach")
    for held in sorted(kept, key=lambda held: rank_of(held) != "7"):
        if groups := [group for group in _waiting(view, card, held) if card in group]:
            yield Reason("sets_up", max(groups, key=len), (held,))
    rivals = [len(_takers(view, move, move)) for move in _GAME.moves(view) if move != card and not taken_by(move)]
    if takers and rivals and len(takers) < min(rivals):
        yield Reason("hardest_to_take", number=len(takers))
    if takers and all(rank_of(taker) == rank_of(card) for taker in takers):
        yield Reason("only_its_like", number=len(takers))
    if suit_of(card) != COINS and rank_of(card) not in "76A":
        yield Reason("cheap_card")


def leaves(view: Seen, move: Move) -> Iterator[Reason]:
    table, others = _table_after(view, move), [other for other in _GAME.moves(view) if other != move]
    total, sweepers = sum(map(value_of, table)), _sweepers(view, move)
    risks = [len(_sweepers(view, other)) for other in others]
    if table and any(risks):
        if total > _HIGHEST:
            yield Reason("too_much_to_sweep", number=total)
        elif not sweepers:
            yield Reason("no_sweeper_left", number=total)
        elif view.board.stock and len(sweepers) < min(risks):
            yield Reason("fewest_sweepers", sweepers)
    if SETTEBELLO in table and _plays_after(view) and not _takers(view, move, SETTEBELLO):
        yield Reason("settebello_shielded", (SETTEBELLO,))
    if (
        not _live_sevens(view, move)
        and any(_live_sevens(view, other) for other in others)
        and _is_at_stake(view, "primiera")
    ):
        yield Reason("nothing_for_a_seven")
    yield from _kept(view, move, others)


def _kept(view: Seen, move: Move, others: list[Move]) -> Iterator[Reason]:
    """What stays in hand that another move would lay on the table, or use up."""
    for held in (other for other in others if not taken_by(other) and other != card_of(move)):
        if rank_of(held) in "76" and PRIMIERA[rank_of(held)] > PRIMIERA[rank_of(card_of(move))]:
            if _is_at_stake(view, "primiera"):
                yield Reason("primiera_kept", kept=(held,))
        elif (
            suit_of(held) == COINS != suit_of(card_of(move))
            and _is_at_stake(view, "coins")
            and _can_win(view, move, "coins")
        ):
            yield Reason("coin_kept", kept=(held,))
    for held in without(view.hand, card_of(move)):
        groups = [group for group in _waiting(view, move, held) if move not in group]
        if groups:
            yield Reason("capture_waits", groups[0], (held,))


def faults(view: Seen, move: Move) -> Iterator[Reason]:
    table, card = _table_after(view, move), card_of(move)
    if sweepers := _sweepers(view, move):
        yield Reason("sweep_open" if view.board.stock else "sweep_certain", sweepers, number=len(sweepers))
    if SETTEBELLO in table and (takers := _takers(view, move, SETTEBELLO)):
        yield Reason("settebello_exposed", (SETTEBELLO,), number=len(takers))
    is_exposed = not taken_by(move) and bool(_takers(view, move, card))
    if is_exposed and rank_of(card) == "7" and _is_at_stake(view, "primiera"):
        yield Reason("seven_exposed")
    if (sevens := _live_sevens(view, move)) and _is_at_stake(view, "primiera"):
        yield Reason("seven_invited", sevens)
    if is_exposed and suit_of(card) == COINS and _is_at_stake(view, "coins"):
        yield Reason("coin_exposed")
    if is_exposed:
        yield Reason("easy_to_take", number=len(_takers(view, move, card)))


_DECISIVE = frozenset({"sweep"})
TEACHER = Teacher(does, leaves, faults, pots.scopa, _DECISIVE, slight=0.25, doubt=3.5, fade=0.35)
