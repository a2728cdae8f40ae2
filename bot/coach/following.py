"""Reasons where suit must be followed: Spizzichino, Pizzichino and Tressette.

A `number` is in thirds of a point unless it counts cards.
"""

from collections.abc import Iterator, Mapping
from functools import cached_property, lru_cache
from itertools import chain
from typing import NamedTuple

from bot.coach.reasons import Reason
from bot.coach.tricks import TrickReading
from game.rules.cards import SUITS, Card, Cards, Move, card_of, rank_of, suit_of, without
from game.rules.events import Play
from game.rules.pizzichino import Packet, PizzichinoBoard
from game.rules.spizzichino import HONOURS, THIRDS, SpizzichinoBoard, combinations
from game.rules.tressette import BUSSO, VOLO
from game.rules.tricks import beats

_LONG_SUIT = 4
_FEW = 3
_EARLY = 6  # cards in hand; with fewer, a lead says little about length
_LAST_TRICK_HORIZON = 5  # cards in hand; further off, a learner could not follow the claim


class Holding(NamedTuple):
    """What another seat has to play from."""

    sure: Cards
    possible: Cards


def _ace(card: Card) -> Card:
    return "A" + suit_of(card)


class Following(TrickReading[SpizzichinoBoard]):
    grave = frozenset({"ace_given", "ace_exposed", "ace_fed", "ace_unguarded", "busso_ignored", "busso_dropped"})
    minor = frozenset(
        {
            "lead_risked",
            "higher_spent",
            "points_risked",
            "long_theirs",
            "packet_waits",
            "winner_spent",
            "cheapest_missed",
            "higher_kept",
            "hard_to_beat",
            "partner_trusted",
            "loser_spent",
            "trick_cheap",
            "points_left",
            "partner_burdened",
            "suit_weakened",
        }
    )

    def possible(self, seat: int) -> Cards:
        return self.holdings[seat].possible

    def packets(self, seat: int) -> tuple[Packet, ...]:
        return self.board.packets[seat] if isinstance(self.board, PizzichinoBoard) else ()

    def covering(self, seat: int) -> Cards:
        """The seat's top cards that have others beneath them."""
        return tuple(packet.top for packet in self.packets(seat) if packet.top and packet.depth > 1)

    @cached_property
    def tricks(self) -> list[list[Play]]:
        seats = self.game.seats
        return [self.plays[start : start + seats] for start in range(0, len(self.plays), seats)]

    def voids(self, seat: int) -> set[str]:
        """The suits that it has failed to follow, or called volo in."""
        return {
            suit_of(trick[0].card)
            for trick in self.tricks
            for play in trick
            if play.seat == seat and (play.call == VOLO or suit_of(play.card) != suit_of(trick[0].card))
        }

    @cached_property
    def holdings(self) -> dict[int, Holding]:
        """Every card that joins a hand is shown. So its hidden cards include no void suit, and no buongioco."""
        board, found = self.board, {}
        tops = [tuple(packet.top for packet in self.packets(seat) if packet.top) for seat in range(self.game.seats)]
        unknown = without(self.out, *chain(*board.shown, *tops))
        for seat in set(range(self.game.seats)) - {self.me}:
            shown, hidden, voids = board.shown[seat], board.held[seat] - len(board.shown[seat]), self.voids(seat)
            undeclared = _completions(shown, unknown) if board.options["buongiochi"] and board.last_trick else {}
            maybe = without(
                tuple(card for card in unknown if hidden and suit_of(card) not in voids), *chain(*undeclared.values())
            )
            known = shown + tops[seat]
            found[seat] = Holding(known + maybe if len(maybe) == hidden else known, known + maybe)
        return found

    @cached_property
    def opponents(self) -> list[Holding]:
        return [holding for seat, holding in self.holdings.items() if seat != self.partner]

    @cached_property
    def sure(self) -> Cards:
        """Certainly with an opponent."""
        return tuple(chain(*(holding.sure for holding in self.opponents)))

    @cached_property
    def partner_lead(self) -> Play | None:
        """The partner's latest lead."""
        return next((trick[0] for trick in reversed(self.tricks) if trick[0].seat == self.partner), None)

    @cached_property
    def partner_suit(self) -> str | None:
        """The suit of that lead, if they may have more of it."""
        lead = self.partner_lead
        return suit_of(lead.card) if lead and self.in_suit(self.possible(lead.seat), suit_of(lead.card)) else None

    @property
    def owes_return(self) -> bool:
        """Whether the mover leads straight after the partner's busso, and could lead that suit back to them."""
        if self.board.trick or not (lead := self.partner_lead) or lead is not self.tricks[-1][0]:
            return False
        return lead.call == BUSSO and any(suit_of(card) == self.partner_suit for card in self.own)

    def merits(self, move: Move) -> Iterator[Reason]:
        card = card_of(move)
        if card in self.last_trick_makers:
            yield Reason("last_trick")
        yield from self._following(card) if self.board.trick else self._leading(card)
        if card in self.covering(self.me):
            yield Reason("packet_opened")
        yield from self._keeping(card)
        yield from self._following_cheaply(card) if self.board.trick else self._leading_cheaply(card)
        for held in reversed(self.above(card, self.own)):
            if self.above(held, self.out) != self.above(card, self.out):
                yield Reason("higher_kept", kept=(held,))
        yield from self._last_resorts(card)

    def _last_resorts(self, card: Card) -> Iterator[Reason]:
        threats, higher = self.threats(card), self.above(card, self.out)
        if not self.board.trick and 0 < len(threats) <= _FEW:
            yield Reason("hard_to_beat", threats, number=-len(threats))
        if not self.takes(card) and self.is_safe(card) and not self.worth(card):
            yield Reason("partner_trusted")
        if not self.takes(card) and len(higher) > 1:
            yield Reason("loser_spent", higher, number=len(higher))

    def _leading(self, card: Card) -> Iterator[Reason]:
        suit, ace, threats = suit_of(card), _ace(card), self.threats(card)
        if not threats and ace in self.sure:
            is_bare = any(ace in each.sure and self.in_suit(each.possible, suit) == (ace,) for each in self.opponents)
            yield Reason("ace_caught" if is_bare else "ace_hunted", (ace,))
        if not threats and card == ace:
            yield Reason("ace_cashed")
        if suit == self.partner_suit:
            yield Reason("suit_returned")
        if not self.in_suit(self.to_come, suit):
            yield Reason("void_run")
        if not threats:
            yield Reason("sure_winner")
        for honour in self.above(card, self.own):
            stoppers = self.above(honour, self.out)
            if rank_of(honour) in HONOURS and len(stoppers) == 1 and threats == stoppers:
                yield Reason("draws_out", stoppers, (honour,))
        lengths = {each: len(self.in_suit(self.own, each)) for each in SUITS}
        if _LONG_SUIT <= lengths[suit] == max(lengths.values()) and self.in_suit(self.to_come, suit):
            yield Reason("long_suit", number=lengths[suit])
        if threats and all(rank_of(threat) in "32" for threat in threats) and card != ace:
            yield Reason("costly_to_beat", threats)
        if self.partner is None and self.above(card, self.sure) and threats == self.in_suit(self.to_come, suit):
            yield Reason("lead_passed")

    def _leading_cheaply(self, card: Card) -> Iterator[Reason]:
        ace, threats = _ace(card), self.threats(card)
        if card != ace and ace not in self.to_come:
            yield Reason("safe_suit", (ace,))
        if self.their_tops and not self.in_suit(self.their_tops, suit_of(card)):
            yield Reason("packets_shut")
        if self.sure and not self.above(card, self.sure):
            yield Reason("beats_known")
        if self.is_idle(card):
            yield Reason("suit_idle")
        if threats and not self.worth(card):
            yield Reason("points_spared")
        if self.is_alone(card):
            yield Reason("suit_emptied")

    @cached_property
    def their_tops(self) -> Cards:
        return self.covering((self.me + 1) % self.game.seats)

    def _following(self, card: Card) -> Iterator[Reason]:
        trick, pot, takes, is_safe = self.board.trick, self.pot(card), self.takes(card), self.is_safe(card)
        if takes and is_safe and not self.partner_is_winning and (aces := tuple(c for c in trick if c == _ace(c))):
            yield Reason("ace_taken", aces)
        if is_safe and card == _ace(card):
            yield Reason("ace_home" if takes else "ace_to_partner")
        if self.is_knocked and card == self.in_suit(self.own, suit_of(card))[0] and suit_of(card) == suit_of(trick[0]):
            yield Reason("busso_answered")
        if is_safe and not takes and self.worth(card):
            yield Reason("points_to_partner")
        if self.partner_is_winning and not takes and self.worth(card) and 0 < len(self.threats(card)) < _FEW:
            yield Reason("points_ventured", self.threats(card))
        if self.partner_is_winning and not takes and self.takers:
            yield Reason("partner_left", kept=self.takers[-1:])
        if takes and self.banks(card):
            yield Reason("points_banked")
        if takes and is_safe:
            yield Reason("trick_won", number=pot) if pot else Reason("lead_won")
            if self.above(card, self.takers) and card == next(filter(self.is_safe, reversed(self.takers))):
                yield Reason("cheapest_win", kept=self.above(card, self.takers)[-1:])
        if takes and self.threats(card) and all(rank_of(threat) in HONOURS for threat in self.threats(card)):
            yield Reason("forces_high", self.threats(card))

    def _following_cheaply(self, card: Card) -> Iterator[Reason]:
        if self.is_lost(card) and self.takers and self.pot(card) <= 1:
            yield Reason("trick_ducked", kept=self.takers[-1:])
        if self.is_lost(card) and not self.takers and self.worth(card) == min(map(self.worth, self.legal)) <= 1:
            yield Reason("points_least" if self.worth(card) else "points_withheld")
        if not self.is_ours(card) and not self.is_lost(card) and not self.worth(card):
            yield Reason("partner_to_come")
        if self.partner_is_winning and not self.takes(card) and self.threats(card) and not self.worth(card):
            yield Reason("points_wait")
        if self.takes(card) and self.threats(card):
            yield Reason("trick_contested")
        for suit in SUITS if self.is_discard(card) else ():
            if suit != suit_of(card) and len(long := self.in_suit(self.own, suit)) >= _LONG_SUIT:
                yield Reason("long_kept", kept=long)
        if self.is_discard(card) and self.is_idle(card):
            yield Reason("suit_idle")
        if self.is_discard(card) and (higher := self.above(card, self.sure)):
            yield Reason("loser_thrown", higher[-1:])
        if self.is_discard(card) and self.is_alone(card):
            yield Reason("suit_emptied")

    def banks(self, card: Card) -> bool:
        """Whether it puts a court card, which could yet be lost, on a trick that is sure."""
        return (
            bool(self.board.trick)
            and rank_of(card) in "KQJ"
            and self.is_safe(card)
            and bool(self.above(card, self.out))
        )

    def is_alone(self, card: Card) -> bool:
        """Whether it is the mover's last of a suit that others may still lead."""
        return self.in_suit(self.own, suit_of(card)) == (card,) and bool(self.in_suit(self.out, suit_of(card)))

    def is_idle(self, card: Card) -> bool:
        """Whether the mover has an ace, a 2 or a 3, but none in its suit."""
        honours = tuple(held for held in self.own if rank_of(held) in HONOURS)
        return bool(honours) and not self.in_suit(honours, suit_of(card))

    def is_discard(self, card: Card) -> bool:
        return bool(self.board.trick) and suit_of(card) != suit_of(self.board.trick[0])

    @property
    def is_knocked(self) -> bool:
        """Whether the partner led to this trick, and called busso."""
        return bool(self.board.trick) and (self.tricks[-1][0].seat, self.tricks[-1][0].call) == (self.partner, BUSSO)

    def _keeping(self, card: Card) -> Iterator[Reason]:
        assets = (*self.guards, *self.chases, *self.catchers, *self.spares)
        return (asset for asset in assets if card not in asset.kept and not set(asset.kept).isdisjoint(self.legal))

    @cached_property
    def guards(self) -> list[Reason]:
        """An ace or a 2 with no more cards beside it than there are higher ones out. It is first in `kept`."""
        found = []
        for honour in (card for rank in "A2" for card in self.own if rank_of(card) == rank):
            guards, threats = without(self.in_suit(self.own, suit_of(honour)), honour), self.above(honour, self.out)
            if 0 < len(guards) <= len(threats) and not any(rank_of(guard) in HONOURS for guard in guards):
                found.append(Reason("guard_kept", threats, (honour, *guards)))
        return found

    @cached_property
    def chases(self) -> list[Reason]:
        """Cards that one more would turn into a buongioco, those with the most such cards first."""
        if not self.board.options["buongiochi"] or not (self.board.stock or self.covering(self.me)):
            return []
        wanted = _completions(self.view.hand, without(self.out, *self.sure))
        chases = (Reason("buongioco_chased", draws, held) for held, draws in wanted.items())
        return sorted(chases, key=lambda chase: -len(chase.cards))

    @cached_property
    def catchers(self) -> list[Reason]:
        """The cards above an ace that is still out, an ace that they are known to hold first."""
        aces = sorted((card for card in self.out if card == _ace(card)), key=lambda ace: ace not in self.sure)
        return [Reason("catcher_kept", (ace,), held) for ace in aces if (held := self.above(ace, self.own))]

    @cached_property
    def spares(self) -> list[Reason]:
        """Aces that are not yet safe, and then cards that nothing beats."""
        higher = {card: self.above(card, self.out) for card in self.own}
        aces = [Reason("ace_kept", cards, (card,)) for card, cards in higher.items() if cards and card == _ace(card)]
        return aces + [Reason("winner_kept", kept=(card,)) for card, cards in higher.items() if not cards]

    def faults(self, move: Move) -> Iterator[Reason]:
        card = card_of(move)
        yield from self._ace_faults(card)
        if self.last_trick_makers and card not in self.last_trick_makers:
            yield Reason("last_trick_lost")
        if self.is_knocked and not self.is_discard(card) and self.above(card, self.own):
            yield Reason("busso_ignored")
        if self.owes_return and suit_of(card) != self.partner_suit:
            yield Reason("busso_dropped")
        if self.partner_is_winning and self.takes(card) and self.best and not self.above(self.best, self.to_come):
            yield Reason("partner_overtaken")
        for guard in self.guards:
            if card in guard.kept[1:] and without(self.legal, *guard.kept):
                yield Reason("guard_lost", guard.cards, guard.kept[:1])
        for chase in self.chases:
            if card in chase.kept:
                yield Reason("buongioco_broken", chase.cards, without(chase.kept, card))
        yield from self._trick_faults(card)
        yield from self._suit_faults(card)

    def _ace_faults(self, card: Card) -> Iterator[Reason]:
        ace, threats = _ace(card), self.threats(card) if self.is_ours(card) else ()
        if card == ace and self.is_lost(card):
            yield Reason("ace_given")
        elif card == ace and not self.is_safe(card):
            yield Reason("ace_exposed", threats) if threats else Reason("ace_unguarded")
        for prey in (threat for threat in threats if threat == _ace(threat)):
            yield Reason("ace_fed" if prey in self.sure else "ace_invited", (prey,))
        if self.board.trick and card != ace:
            for home in (held for held in self.legal if held == _ace(held) and self.is_safe(held)):
                if self.above(home, self.out):
                    yield Reason("ace_stranded", self.above(home, self.out), (home,))

    def _trick_faults(self, card: Card) -> Iterator[Reason]:
        is_lost, ace = self.is_lost(card), _ace(card)
        if is_lost and self.takers and self.pot(card):
            yield Reason("trick_given", number=self.pot(card))
        if is_lost and self.worth(card):
            yield Reason("points_given", number=self.worth(card))
        if not self.takes(card) and not self.above(card, self.out):
            yield Reason("winner_thrown")
        if self.above(ace, self.own) == (card,) and ace in self.out and not self._catches(card):
            yield Reason("catcher_spent", (ace,))
        if not self.board.trick and (known := self.above(card, self.sure)):
            yield Reason("lead_lost", known[-1:])
        if self.takes(card) and self.is_safe(card):
            if self.board.trick and (lower := [c for c in self.takers if self.beats(card, c) and self.is_safe(c)]):
                yield Reason("cheapest_missed", kept=(lower[-1],))
            if rank_of(card) in "32" and self.in_suit(self.out, suit_of(card)) != self.above(card, self.out):
                yield Reason("winner_spent")
        if not self.worth(card) and (courts := tuple(filter(self.banks, self.legal))):
            yield Reason("points_unbanked", kept=courts[-1:])
        if is_lost and self.takers:
            yield Reason("trick_declined")
        if self.worth(card) == 1 and not is_lost and not self.is_safe(card):
            yield Reason("points_risked")
        richer = (held for held in self.legal if self.board.trick and self.worth(held) > self.worth(card))
        if self.is_safe(card) and any(map(self.is_safe, richer)):
            yield Reason("points_left")
        if self.is_burden(card):
            yield Reason("partner_burdened")

    def _catches(self, card: Card) -> bool:
        return not self.board.trick and self.in_suit(self.to_come, suit_of(card)) == (_ace(card),)

    def _suit_faults(self, card: Card) -> Iterator[Reason]:
        suit, is_lead = suit_of(card), not self.board.trick
        mine, out = self.in_suit(self.own, suit), self.in_suit(self.out, suit)
        if is_lead and (freed := self.in_suit(self.their_tops, suit)):
            yield Reason("packets_freed", freed)
        if self.is_discard(card) and len(mine) >= _LONG_SUIT:
            yield Reason("long_shortened", number=len(mine))
        if is_lead and self.threats(card) and len(mine) < _FEW < len(out) and len(self.own) >= _EARLY:
            yield Reason("long_theirs", out)
        if card not in self.covering(self.me) and not set(self.covering(self.me)).isdisjoint(self.legal):
            yield Reason("packet_waits")
        if not self.is_safe(card) and any(
            self.above(low, out) != self.above(card, out) for low in mine[mine.index(card) :]
        ):
            yield Reason("higher_spent", kept=mine[-1:])
        if is_lead and self.threats(card):
            yield Reason("lead_risked")
        if self.is_ours(card) and (cheap := tuple(c for c in self.threats(card) if rank_of(c) not in HONOURS)):
            yield Reason("trick_cheap", self.in_suit(cheap, suit_of(cheap[0]))[-1:])
        if (is_lead or self.is_discard(card)) and rank_of(mine[0]) in HONOURS:
            yield Reason("suit_weakened")

    def heard(self, move: Move) -> Iterator[Reason]:
        """Only what bears on this move."""
        card, lead, first = card_of(move), self.partner_lead, card_of((*self.board.trick, move)[0])
        if self.partner in self.later and suit_of(first) in self.voids(self.partner) and not self.is_safe(card):
            flown = tuple(play.card for play in self.plays if (play.seat, play.call) == (self.partner, VOLO))
            called = self.in_suit(flown, suit_of(first))
            yield Reason("heard_volo", called) if called else Reason("heard_void", (first,))
        elif lead and not self.board.trick:
            if suit_of(card) == self.partner_suit or self.owes_return:
                yield Reason(f"heard_{lead.call or 'lead'}", (lead.card,))
        elif lead and self.board.leader == self.partner and not self.is_discard(card):
            if lead.call == BUSSO or (lead.call == VOLO and self.takes(card)):
                yield Reason(f"heard_{lead.call}", (lead.card,))
            elif self.takes(card) and self.partner_suit and self.in_suit(self.own, suit_of(card)) != (card,):
                yield Reason("heard_more", (lead.card,))

    def tells(self, move: Move) -> Iterator[Reason]:
        card, call = card_of(move), self.game.offer(move).call
        if call:
            yield Reason(f"tells_{call}")
        elif self.is_discard(card) and suit_of(self.board.trick[0]) not in self.voids(self.me) and len(self.own) > _FEW:
            yield Reason("tells_void", self.board.trick[:1])
        elif not self.board.trick and len(self.own) > _EARLY and len(self.in_suit(self.own, suit_of(card))) >= _FEW:
            yield Reason("tells_suit")

    @cached_property
    def last_trick_makers(self) -> Cards:
        """Where both hands are known and the choice decides the last trick, the cards that make certain of it."""
        if self.partner is not None or len(self.own) > _LAST_TRICK_HORIZON or set(self.sure) != set(self.out):
            return ()
        makers = tuple(card for card in self.legal if _forces_last_trick(self.own, self.sure, self.board.trick, card))
        return makers if len(makers) < len(self.legal) else ()


@lru_cache(maxsize=16)
def _completions(hand: Cards, others: Cards) -> Mapping[Cards, Cards]:
    """Each group in `hand` that one of `others` would make into a buongioco, with those that would."""
    wanted: dict[Cards, Cards] = {}
    for other in (card for card in others if rank_of(card) in HONOURS):
        for held in (without(cards, other) for cards in combinations((*hand, other)) if other in cards):
            wanted[held] = (*wanted.get(held, ()), other)
    return wanted


@lru_cache(maxsize=4096)
def _forces_last_trick(mine: Cards, theirs: Cards, trick: Cards, card: Card) -> bool:
    """Whether the seat that plays `card` can take the last trick against any defence."""
    mine = without(mine, card)
    if not trick:
        replies = [reply for reply in theirs if suit_of(reply) == suit_of(card)] or theirs
        return not any(_forces_last_trick(theirs, mine, (card,), reply) for reply in replies)
    if beats(card, trick[0], THIRDS):
        return not mine or any(_forces_last_trick(mine, theirs, (), lead) for lead in mine)
    return bool(mine) and not any(_forces_last_trick(theirs, mine, (), lead) for lead in theirs)
