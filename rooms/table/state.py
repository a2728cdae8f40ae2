"""A table as a value. `fold` makes one from a log, and its revision is the number of changes folded in."""

from collections.abc import Iterator
from typing import Any, Literal

from msgspec import Struct

from bot.engine import Level
from game.rules import GAMES
from game.rules.interface import Game, Scores
from game.rules.match import Hand, Match, rotate
from game.rules.record import Record
from game.rules.seal import Seal
from rooms.table.changes import Access, CloseReason, Matter, Phrase, Sealed, Setup, Terms

Phase = Literal["waiting", "cutting", "playing", "counted", "over", "closed"]


class Player(Struct, frozen=True, kw_only=True):
    """Whoever holds a chair: a person, who has a key, or a computer, which has none."""

    id: int
    """The revision at which they sat down. It stays with them when they change chairs."""
    name: str
    key: str | None
    """The digest of the key that holds the chair now."""
    first_key: str | None
    level: Level | None
    """Set whenever the computer makes this chair's moves, also while it stands in for a person."""
    sat_at: float
    ready: bool = False
    cut_ahead: str | None = None
    """Their cut of the next hand."""
    missed: tuple[tuple[int, Phrase], ...] = ()
    """What was said while they were away, with each speaker's id."""
    readmissions: int = 0
    program: bool = False

    @property
    def is_computer(self) -> bool:
        return self.key is None


class Knock(Struct, frozen=True):
    """A request to be let back into a chair."""

    id: int
    chair: int
    key: str
    word: str
    """Shown to the asker and to the table, so that they can tell one request from another."""
    is_waiting: bool = True


class Proposal(Struct, frozen=True):
    id: int
    matter: Matter
    agreed: tuple[int, ...]
    """Chairs, starting with the one that asked."""
    terms: Terms | None = None
    declined: int | None = None
    """The chair that said no."""

    @property
    def chair(self) -> int:
        return self.agreed[0]


class PastHand(Struct, frozen=True, kw_only=True):
    """A hand that may be shown in full: it was counted, voided or given up. Lists are in its seat order."""

    number: int
    match: int
    setup: Setup
    players: tuple[Player, ...]
    record: Record
    points: Scores | None
    """Its count, if it was played out."""
    totals: Scores
    """The match score before this hand."""


class Table(Struct, frozen=True, kw_only=True):
    id: int
    code: str
    access: Access
    setup: Setup
    players: tuple[Player | None, ...]
    """By chair."""
    match: Match
    tally: Scores
    """Matches won, for the sides in chair order."""
    revision: int = 1
    changed_at: float
    hand: Hand | None = None
    hands_dealt: int = 0
    ahead: Sealed | None = None
    """The next hand's secret. Only a room has one, and a room stored by version 1.0 gets it at its next deal."""
    played_at: float = 0
    """When the table last began to wait for someone. A turn's clock counts from here."""
    watch_token: str = ""
    previous: int | None = None
    """The number of the last hand that was put away with a move in it. Earlier hands are only in the log."""
    voided: Seal | None = None
    """The seal of the hand that this one replaces, if that was dealt and not played out."""
    knocks: tuple[Knock, ...] = ()
    """The latest few, oldest first, including those that were refused."""
    proposal: Proposal | None = None
    closed: CloseReason | None = None
    review: str = ""
    """The path of the review that a practice table was opened from."""
    evening: str = ""
    """The code of the club evening that seated this table."""

    def __repr__(self) -> str:
        return f"<Table {self.id} at {self.revision}>"

    @property
    def game(self) -> Game[Any]:
        return GAMES[self.setup.game]

    @property
    def is_room(self) -> bool:
        return self.access != "visit"

    @property
    def is_arranged(self) -> bool:
        """Whether the site chose who sits here. The players then cannot change that, or call the match off."""
        return self.access in ("queue", "evening")

    @property
    def phase(self) -> Phase:
        if self.closed:
            return "closed"
        if self.hand is None:
            return "waiting"
        if self.match.is_over:
            return "over"
        if self.hand.state is None:
            return "cutting"
        return "counted" if self.hand.is_counted else "playing"

    @property
    def is_hand_live(self) -> bool:
        return self.phase in ("cutting", "playing")

    @property
    def is_revealed(self) -> bool:
        """Whether the hand on the table may be shown in full. One that was taken back is still live elsewhere."""
        if self.hand is None or self.closed == "taken_back":
            return False
        return self.phase in ("counted", "over", "closed")

    @property
    def chair_on_turn(self) -> int | None:
        return self.hand.chair_on_turn if self.hand and self.phase == "playing" else None

    @property
    def next_first(self) -> int | None:
        """The chair that will lead the next hand, if that is known yet."""
        if self.hand and not self.match.is_over:
            return self.hand.chair_of(1) if self.hand.is_counted else None
        return self.ahead.first if self.ahead else None

    @property
    def watch_path(self) -> str:
        return f"/w/{self.watch_token}/"

    @property
    def host(self) -> Player:
        """The person who has been here longest."""
        return min((player for _, player in self.people()), key=lambda player: player.id)

    def player(self, chair: int) -> Player:
        player = self.players[chair]
        assert player is not None
        return player

    def seated(self) -> Iterator[tuple[int, Player]]:
        return ((chair, player) for chair, player in enumerate(self.players) if player)

    def people(self) -> list[tuple[int, Player]]:
        return [(chair, player) for chair, player in self.seated() if not player.is_computer]

    def free_chairs(self) -> list[int]:
        return [chair for chair, player in enumerate(self.players) if player is None]

    def awaited(self) -> list[int]:
        """The people whom a match in progress is waiting for."""
        people = [(chair, player) for chair, player in self.seated() if not player.level]
        if self.hand and self.phase == "cutting":
            return [chair for chair, _ in people if self.hand.cuts[self.hand.seat_of(chair)] is None]
        if self.phase == "counted":
            return [chair for chair, player in people if not player.ready]
        return [chair for chair, _ in people if chair == self.chair_on_turn]

    def chair_of(self, key: str) -> int | None:
        return next((chair for chair, player in self.seated() if player.key == key), None)

    def lost_chair_of(self, key: str) -> int | None:
        """The chair that this key first held, if someone has since been let into it."""
        return next((chair for chair, player in self.seated() if player.first_key == key != player.key), None)

    def knock_of(self, key: str) -> Knock | None:
        return next((knock for knock in reversed(self.knocks) if knock.key == key), None)

    def waiting_knocks(self) -> list[Knock]:
        return [knock for knock in self.knocks if knock.is_waiting]

    def voters(self, matter: Matter, chair: int) -> list[int]:
        """The other people who must agree to what `chair` asks. Resigning is its own side's affair."""
        side_of = self.game.side_of
        others = (place for place, player in self.people() if place != chair and not player.level)
        return [place for place in others if matter != "resign" or side_of(place) == side_of(chair)]

    def as_past(self) -> PastHand | None:
        """The hand on the table, hidden cards and all, if they have been dealt."""
        hand = self.hand
        if hand is None or hand.state is None:
            return None
        return PastHand(
            number=hand.number,
            match=self.match.number,
            setup=self.setup,
            players=rotate([player for _, player in self.seated()], hand.first),
            record=hand.record(),
            points=self.game.count(hand.state.board).points if hand.is_counted else None,
            totals=rotate(self.match.totals, hand.first),
        )
