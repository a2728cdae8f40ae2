"""Reasons where cards are captured: Scopa, for two and in pairs, and Scopone.

A `number` counts cards unless it is a card's value.
"""

from collections import Counter
from collections.abc import Iterator
from functools import cached_property, lru_cache
from itertools import chain

from bot.coach.reasons import Reading, Reason
from game.rules.cards import PACK, Card, Cards, Move, card_of, rank_of, suit_of, taken_by, without
from game.rules.events import Play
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
from game.rules.scopone import Scopone

_MOST_COINS = 6
_MOST_CARDS = 21
_HIGHEST = 10
_FEW = 3


def _coins(cards: Cards) -> Cards:
    return tuple(card for card in cards if suit_of(card) == COINS)


def _of_rank(rank: str, cards: Cards) -> Cards:
    return tuple(card for card in cards if rank_of(card) == rank)


def _unpaired(captured: Cards) -> int:
    """How many ranks have an odd number of cards still in play."""
    return sum(count % 2 for count in Counter(map(rank_of, captured)).values())


@lru_cache(maxsize=256)
def _count(piles: tuple[Cards, ...]) -> dict[str, Scores]:
    return {line.name: line.points for line in count_piles(piles, (0, 0), Scopa().default_options).lines}


class Captures(Reading[ScopaBoard]):
    grave = frozenset({"sweep_open", "sweep_certain", "settebello_exposed", "scopa_missed"})
    minor = frozenset(
        {"reach_easy", "sums_left", "cards_missed", "capture_made", "table_tight", "table_loose", "capture_hurried"}
    )

    @cached_property
    def unseen(self) -> Cards:
        return without(self.out, *self.board.face_up)

    @property
    def is_open(self) -> bool:
        """Whether every unseen card is in the next player's hand."""
        return self.partner is None and not self.board.stock

    @property
    def plays_after(self) -> int:
        return self.board.stock + sum(self.board.held) - 1

    @cached_property
    def boards(self) -> dict[Move, ScopaBoard]:
        return {move: self._after(self.board, move) for move in self.legal}

    def _after(self, board: ScopaBoard, move: Move) -> ScopaBoard:
        assert board.turn is not None
        return self.game.observe(board, self.game.play_of(board.turn, move))

    def haul(self, move: Move) -> Cards:
        return self.boards[move].piles[self.side][len(self.board.piles[self.side]) :]

    @cached_property
    def replies(self) -> dict[Move, dict[Card, list[Cards]]]:
        """After each move, what each unseen card could take."""
        found = {}
        for move, board in self.boards.items():
            ranks = {rank_of(card): card for card in self.unseen}
            groups = {rank: captures(card, board.table, board.options) for rank, card in ranks.items()}
            found[move] = {card: groups[rank_of(card)] for card in self.unseen}
        return found

    def takers(self, move: Move, prize: Card) -> Cards:
        return tuple(card for card, groups in self.replies[move].items() if any(prize in group for group in groups))

    def raiders(self, move: Move) -> Cards:
        """The unseen cards that could capture anything in reply."""
        return tuple(card for card, groups in self.replies[move].items() if groups)

    def total(self, move: Move) -> int:
        return sum(map(value_of, self.boards[move].table))

    def sweepers(self, move: Move) -> Cards:
        """The unseen cards that would score a scopa in reply."""
        total = self.total(move)
        return tuple(card for card in self.unseen if value_of(card) == total and self.plays_after > 1)

    def live_sevens(self, move: Move) -> Cards:
        """The unseen 7s, if the table would give one a capture."""
        return tuple(card for card in _of_rank("7", self.unseen) if self.replies[move][card])

    def _endings(self, board: ScopaBoard, hands: tuple[Cards, ...]) -> Iterator[tuple[Cards, ...]]:
        """The final piles after every way of playing out the last round."""
        if (seat := board.turn) is None:
            yield board.piles
            return
        for move in self.game.moves(View(seat, hands[seat], board)):
            yield from self._endings(self._after(board, move), swap(hands, seat, without(hands[seat], card_of(move))))

    @cached_property
    def prospects(self) -> dict[Move, list[dict[str, Scores]]]:
        """How the count can still fall after each move. While cards are hidden, just its best and its worst."""
        found = {}
        for move, board in self.boards.items():
            loose = without(PACK, *chain(*board.piles))
            ends = [swap(board.piles, side, pile + loose) for side, pile in enumerate(board.piles)]
            if self.is_open:
                ends = list(self._endings(board, swap((self.unseen,) * 2, self.me, without(self.own, card_of(move)))))
            found[move] = list(map(_count, ends))
        return found

    def can_win(self, move: Move, line: str) -> bool:
        return any(count[line][self.side] for count in self.prospects[move])

    def is_at_stake(self, line: str) -> bool:
        """Whether the play from here can still change who gets a point. If not, it is no reason for a move."""
        return len({count[line] for counts in self.prospects.values() for count in counts}) > 1

    def waiting(self, move: Move, held: Card) -> list[Cards]:
        """In a game for two, what `held` can take next turn if they lay down any card."""
        table, options = self.boards[move].table, self.board.options
        laid = [card for card, groups in self.replies[move].items() if not groups]
        groups = captures(held, table, options) if laid and self.partner is None else []
        return [group for group in groups if all(group in captures(held, (*table, card), options) for card in laid)]

    def can_wait(self, prize: Card, move: Move) -> bool:
        """Whether the move leaves it on the table, out of the next player's reach, and keeps a card to take it with."""
        is_matched = bool(_of_rank(rank_of(prize), without(self.own, card_of(move))))
        return is_matched and prize in self.boards[move].table and not self.takers(move, prize)

    def unpairs(self, move: Move) -> int:
        """In Scopone, how many more ranks it leaves unpaired."""
        if not isinstance(self.game, Scopone):
            return 0
        captured = tuple(chain(*self.board.piles))
        return _unpaired(captured + self.haul(move)) - _unpaired(captured)

    @property
    def deals(self) -> bool:
        """Whether the mover is on the dealer's side."""
        return self.side == self.game.side_of(self.game.seats - 1)

    @cached_property
    def partner_lay(self) -> Play | None:
        """The partner's last play, if it laid down a card from the hand still held whose like is unseen."""
        if self.partner is None or len(self.plays) < 2 or not self.board.held[self.partner]:
            return None
        play = self.plays[-2]
        is_same_hand = isinstance(self.game, Scopone) or self.board.held[self.partner] < 3
        return play if is_same_hand and not play.takes and _of_rank(rank_of(play.card), self.unseen) else None

    @cached_property
    def passed_up(self) -> set[str]:
        """In Scopone, the ranks that would have captured when the next player last laid a card down instead."""
        if not isinstance(self.game, Scopone):
            return set()
        table, found = self.board.face_up, set[str]()
        for play in self.plays:
            if play.seat == (self.me + 1) % self.game.seats and not play.takes:
                found = {rank_of(card) for card in self.unseen if captures(card, table, self.board.options)}
            table = without(table, *play.takes) if play.takes else (*table, play.card)
        return found

    def serves_partner(self, move: Move) -> bool:
        """Whether it lays down that rank again, or leaves that card on the table when another move would take it."""
        if not (lay := self.partner_lay):
            return False
        if not taken_by(move) and rank_of(move) == rank_of(lay.card):
            return True
        return lay.card in self.boards[move].table and any(lay.card in taken_by(other) for other in self.legal)

    def merits(self, move: Move) -> Iterator[Reason]:
        if taken_by(move):
            yield from self._scoring(move)
            yield from self._pairing(move)
        yield from self._defending(move)
        yield from self._gathering(move) if taken_by(move) else self._laying(move)
        if self.serves_partner(move):
            yield Reason("partner_served")
        yield from self._keeping(move)
        if 0 < len(raiders := self.raiders(move)) < max(len(self.raiders(other)) for other in self.legal):
            yield Reason("table_tight", raiders, number=-len(raiders))

    def _scoring(self, move: Move) -> Iterator[Reason]:
        board, pile, haul = self.board, self.board.piles[self.side], self.haul(move)
        if not self.boards[move].table and self.plays_after:
            yield Reason("scopa_made")
        if SETTEBELLO in haul:
            yield Reason("settebello_won", (SETTEBELLO,))
        if board.options["re_bello"] and RE_BELLO in haul:
            yield Reason("re_bello", (RE_BELLO,))
        if board.options["napola"] and napola(pile + haul) > napola(pile):
            yield Reason("napola", number=napola(pile + haul))
        if len(_coins(pile)) < _MOST_COINS <= len(_coins(pile + haul)):
            yield Reason("coins_won")
        if len(pile) < _MOST_CARDS <= len(pile + haul):
            yield Reason("cards_won")
        if (sevens := _of_rank("7", haul)) and self.is_at_stake("primiera"):
            yield Reason("seven_won", sevens, number=len(sevens))

    def _defending(self, move: Move) -> Iterator[Reason]:
        total, sweepers = self.total(move), self.sweepers(move)
        risks = [len(self.sweepers(other)) for other in self.legal if other != move]
        if total and any(risks) and not sweepers:
            yield Reason("sweep_too_high" if total > _HIGHEST else "sweep_counted_out")
        elif sweepers and not self.is_open and len(sweepers) < max(risks) and len(sweepers) <= 2:
            yield Reason("sweep_few", sweepers, number=-len(sweepers))
        if sweepers and rank_of(sweepers[0]) in self.passed_up:
            yield Reason("sweep_passed", sweepers)
        if SETTEBELLO in self.boards[move].table and self.plays_after and not self.takers(move, SETTEBELLO):
            yield Reason("settebello_shielded", (SETTEBELLO,))

    def _pairing(self, move: Move) -> Iterator[Reason]:
        unpairs = self.unpairs(move)
        if unpairs < 0 and self.deals:
            yield Reason("pairs_mended")
        elif unpairs > 0 and not self.deals:
            yield Reason("pairs_broken")
        elif self.deals and len(taken_by(move)) == 1 and any(self.unpairs(other) > 0 for other in self.legal):
            yield Reason("pairs_kept")

    def _gathering(self, move: Move) -> Iterator[Reason]:
        pile, haul = self.board.piles[self.side], self.haul(move)
        coins = len(_coins(pile + haul))
        if _coins(haul) and coins < _MOST_COINS and self.can_win(move, "coins"):
            is_own = _coins(haul) == (card_of(move),)
            yield Reason("coins_banked" if is_own else "coins_gathered", _coins(haul), number=coins)
        best = tuple(card for card in primiera_cards(pile + haul) if card in haul and rank_of(card) in "6A")
        if best and self.is_at_stake("primiera"):
            yield Reason("primiera_card", best, number=max(PRIMIERA[rank_of(card)] for card in best))
        if self.plays_after <= self.game.seats and self.boards[move].table:
            yield Reason("last_capture")
        if len(pile + haul) < _MOST_CARDS and self.can_win(move, "cards"):
            yield Reason("cards_gathered", number=len(pile + haul))
        if any(self.takers(other, other) for other in self.legal if not taken_by(other)):
            yield Reason("capture_made")

    def _laying(self, card: Card) -> Iterator[Reason]:
        kept, takers = without(self.own, card), self.takers(card, card)
        if not takers and self.plays_after:
            yield Reason("reach_none")
        if twins := _of_rank(rank_of(card), kept):
            yield Reason("rank_doubled", twins, number=len(twins))
        for held in sorted(kept, key=lambda held: rank_of(held) != "7"):
            if groups := [group for group in self.waiting(card, held) if card in group]:
                yield Reason("capture_set_up", max(groups, key=len), (held,))
        if takers and takers == _of_rank(rank_of(card), takers):
            yield Reason("reach_by_rank")
        if takers and rank_of(card) in self.passed_up:
            yield Reason("reach_passed")
        if 0 < len(takers) <= _FEW:
            yield Reason("reach_few", takers, number=-len(takers))

    def _keeping(self, move: Move) -> Iterator[Reason]:
        card, sevens_matter = card_of(move), self.is_at_stake("primiera")
        if sevens_matter and not self.live_sevens(move) and any(map(self.live_sevens, self.legal)):
            yield Reason("seven_starved")
        for held in (other for other in self.legal if not taken_by(other) and other != card):
            if rank_of(held) in "76" and PRIMIERA[rank_of(held)] > PRIMIERA[rank_of(card)] and sevens_matter:
                yield Reason("primiera_kept", kept=(held,))
            if suit_of(held) == COINS != suit_of(card) and self.is_at_stake("coins"):
                yield Reason("coins_kept", kept=(held,))
        for held in without(self.own, card):
            if groups := [group for group in self.waiting(move, held) if move not in group]:
                yield Reason("capture_waits", groups[0], (held,))
        for prize in self.board.table if self.partner is not None else ():
            if self.can_wait(prize, move):
                yield Reason("capture_reserved", (prize,), _of_rank(rank_of(prize), without(self.own, card))[:1])
        if not taken_by(move) and suit_of(card) != COINS and rank_of(card) not in "76A":
            yield Reason("cheap_card")

    def faults(self, move: Move) -> Iterator[Reason]:
        table, card = self.boards[move].table, card_of(move)
        if table and any(not board.table for board in self.boards.values()):
            yield Reason("scopa_missed")
        if sweepers := self.sweepers(move):
            yield Reason("sweep_certain" if self.is_open else "sweep_open", sweepers, number=len(sweepers))
        if SETTEBELLO in table and self.takers(move, SETTEBELLO):
            yield Reason("settebello_exposed", (SETTEBELLO,))
        takers = () if taken_by(move) else self.takers(move, card)
        if takers and rank_of(card) in "76" and self.is_at_stake("primiera"):
            yield Reason("primiera_exposed")
        if takers and suit_of(card) == COINS and self.is_at_stake("coins"):
            yield Reason("coins_exposed")
        yield from self._missed(move)
        if self.live_sevens(move) and self.is_at_stake("primiera"):
            yield Reason("seven_invited")
        for prize in taken_by(move) if self.partner is not None else ():
            if any(self.can_wait(prize, other) for other in self.legal):
                yield Reason("capture_hurried", (prize,))
        if takers:
            yield Reason("reach_easy", number=len(takers))
        if any(len(group) > 1 for groups in self.replies[move].values() for group in groups):
            yield Reason("sums_left")
        if raiders := self.raiders(move):
            yield Reason("table_loose", number=len(raiders))

    def _missed(self, move: Move) -> Iterator[Reason]:
        """What another move would have gained."""
        haul, hauls, unpairs = self.haul(move), list(map(self.haul, self.legal)), self.unpairs(move)
        if self.is_at_stake("primiera") and len(_of_rank("7", haul)) < max(len(_of_rank("7", each)) for each in hauls):
            yield Reason("seven_missed")
        if self.deals and unpairs > 0:
            yield Reason("pairs_spoiled")
        if not self.deals and unpairs < 0:
            yield Reason("pairs_restored")
        if not self.deals and haul and not unpairs and any(self.unpairs(other) > 0 for other in self.legal):
            yield Reason("pairs_unbroken")
        if self.partner_lay and self.partner_lay.card in haul and any(map(self.serves_partner, self.legal)):
            yield Reason("partner_robbed", (self.partner_lay.card,))
        if not haul and any(hauls):
            yield Reason("capture_declined")
        if self.is_at_stake("coins") and len(_coins(haul)) < max(len(_coins(each)) for each in hauls):
            yield Reason("coins_missed")
        if self.is_at_stake("cards") and len(haul) < max(map(len, hauls)):
            yield Reason("cards_missed")

    def heard(self, move: Move) -> Iterator[Reason]:
        if self.partner_lay and self.serves_partner(move):
            yield Reason("heard_rank", (self.partner_lay.card,))

    def tells(self, move: Move) -> Iterator[Reason]:
        if not taken_by(move) and _of_rank(rank_of(move), without(self.own, move)):
            yield Reason("tells_rank")
