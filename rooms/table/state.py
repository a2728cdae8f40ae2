"""A table as a value: the fold of its log. Its revision is the number of changes folded in."""

from collections.abc import Iterator
from typing import Any, Literal, assert_never

from msgspec import Struct
from msgspec.structs import replace

from game.rules import GAMES
from game.rules.interface import Game, Scores, add, swap
from game.rules.match import Hand, Match
from game.rules.record import Record
from rooms.table import changes
from rooms.table.changes import Change, CloseReason, Setup

Phase = Literal["waiting", "cutting", "playing", "counted", "over", "closed"]


class Player(Struct, frozen=True):
    name: str
    key: str | None
    """The digest of the key that holds the chair now, or None for the computer."""
    first_key: str | None
    sat_at: float
    ready: bool = False
    readmissions: int = 0

    @property
    def is_computer(self) -> bool:
        return self.key is None


class Knock(Struct, frozen=True):
    id: int
    chair: int
    key: str


class PastHand(Struct, frozen=True):
    """A hand that may be shown in full: it was counted, voided or given up."""

    number: int
    match: int
    first: int
    record: Record
    is_counted: bool
    totals: Scores
    """The match score before this hand, for the sides in chair order."""


class Table(Struct, frozen=True, kw_only=True):
    id: int
    code: str
    setup: Setup
    players: tuple[Player | None, ...]
    """By chair."""
    match: Match
    tally: Scores
    """Matches won, for the sides in chair order."""
    revision: int = 1
    changed_at: float
    hand: Hand | None = None
    past: tuple[PastHand, ...] = ()
    knock: Knock | None = None
    closed: CloseReason | None = None

    def __repr__(self) -> str:
        return f"<Table {self.id} at {self.revision}>"

    @property
    def game(self) -> Game[Any]:
        return GAMES[self.setup.game]

    @property
    def is_room(self) -> bool:
        return self.setup.level is None

    @property
    def phase(self) -> Phase:
        if self.closed:
            return "closed"
        if self.hand is None:
            return "waiting"
        if self.match.winner is not None:
            return "over"
        if self.hand.state is None:
            return "cutting"
        return "counted" if self.hand.is_counted else "playing"

    @property
    def is_revealed(self) -> bool:
        """Whether the hand on the table may be shown in full. One that was taken back is still live elsewhere."""
        if self.hand is None or self.closed == "taken_back":
            return False
        return self.phase in ("counted", "over", "closed")

    @property
    def chair_on_turn(self) -> int | None:
        return self.hand.chair_on_turn if self.hand and self.phase == "playing" else None

    def player(self, chair: int) -> Player:
        player = self.players[chair]
        assert player is not None
        return player

    def seated(self) -> Iterator[tuple[int, Player]]:
        return ((chair, player) for chair, player in enumerate(self.players) if player)

    def chair_of(self, key: str) -> int | None:
        return next((chair for chair, player in self.seated() if player.key == key), None)

    def lost_chair_of(self, key: str) -> int | None:
        """The chair that this key first held, if someone has since been let into it."""
        return next((chair for chair, player in self.seated() if player.first_key == key != player.key), None)

    def open_hands(self) -> tuple[PastHand, ...]:
        """Every hand that was dealt and is no longer secret."""
        return self.past + (self._archived() if self.is_revealed else ())

    def _archived(self) -> tuple[PastHand, ...]:
        hand = self.hand
        if hand is None or hand.state is None:
            return ()
        match = self.match
        return (PastHand(hand.number, match.number, hand.first, hand.record(), hand.is_counted, match.totals),)

    def after(self, change: Change, at: float) -> "Table":
        """The table with one more change. Only an illegal move is refused here: the rest is for `decisions`."""
        return replace(self._apply(change, at), revision=self.revision + 1, changed_at=at)

    def _apply(self, change: Change, at: float) -> "Table":
        match change:
            case changes.Moved(move):
                assert self.hand is not None
                return self._with_move(self.hand.with_move(move))
            case changes.Cut(chair, cut):
                assert self.hand is not None
                return replace(self, hand=self.hand.with_cut(chair, cut))
            case changes.Dealt():
                return self._with_deal(change)
            case changes.Sat(chair, key, name):
                return replace(self, players=swap(self.players, chair, Player(name, key, key, at)))
            case changes.Readied(chair):
                return self._with_player(chair, ready=True)
            case changes.Resigned(chair):
                # Nobody is ready for a rematch merely because they were ready for the next hand.
                table = replace(self, players=self._unready(), match=replace(self.match, resigned=chair))
                return table._won_by(self.game.side_of(chair + 1))
            case changes.Knocked(chair, key):
                return replace(self, knock=Knock(self.revision + 1, chair, key))
            case changes.Answered(admitted):
                return replace(self._with_knocker_seated() if admitted else self, knock=None)
            case changes.Reclaimed(chair):
                return self._with_player(chair, key=self.player(chair).first_key)
            case changes.Closed(reason):
                return replace(self, closed=reason, knock=None)
            case changes.Opened():
                raise ValueError("a table is opened once")
            case _:
                assert_never(change)

    def _with_move(self, hand: Hand) -> "Table":
        table = replace(self, hand=hand)
        if not hand.is_counted:
            return table
        winner = self.game.match_winner(self.match.totals_with(hand), self.setup.target)
        return table if winner is None else table._won_by(winner)

    def _won_by(self, side: int) -> "Table":
        return replace(self, match=replace(self.match, winner=side), tally=add(self.tally, side, 1))

    def _with_deal(self, dealt: changes.Dealt) -> "Table":
        game, last, match = self.game, self.hand, self.match
        if match.winner is not None:
            match = Match(number=match.number + 1, totals=(0,) * game.sides)
        elif last and last.is_counted:
            match = match.after(last)
        hand = Hand(
            game=game,
            options=self.setup.options,
            number=last.number + 1 if last else 1,
            first=dealt.first,
            secret=dealt.secret,
            cuts=(None,) * game.seats,
        )
        hand = hand.with_deck(dealt.deck) if dealt.deck else hand
        return replace(self, hand=hand, match=match, past=self.past + self._archived(), players=self._unready())

    def _with_knocker_seated(self) -> "Table":
        assert self.knock is not None
        readmissions = self.player(self.knock.chair).readmissions + 1
        return self._with_player(self.knock.chair, key=self.knock.key, readmissions=readmissions)

    def _with_player(self, chair: int, **fields: object) -> "Table":
        return replace(self, players=swap(self.players, chair, replace(self.player(chair), **fields)))

    def _unready(self) -> tuple[Player | None, ...]:
        return tuple(player and replace(player, ready=False) for player in self.players)


def opened(table_id: int, code: str, change: changes.Opened, at: float) -> Table:
    game = GAMES[change.setup.game]
    nothing = (0,) * game.sides
    return Table(
        id=table_id,
        code=code,
        setup=change.setup,
        players=(None,) * game.seats,
        match=Match(number=1, totals=change.totals or nothing),
        tally=nothing,
        changed_at=at,
    )
