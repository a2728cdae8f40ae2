"""An evening as it stands, read in one go."""

from dataclasses import dataclass
from typing import Any

from game.rules import GAMES
from game.rules.interface import Game
from rooms.evenings.standings import Meeting
from rooms.models import Evening, Member, Pairing


@dataclass(frozen=True)
class State:
    evening: Evening
    members: list[Member]
    pairings: list[Pairing]

    @property
    def game(self) -> Game[Any]:
        return GAMES[self.evening.game]

    @property
    def entry_size(self) -> int:
        return self.game.seats // self.game.sides

    def entries(self) -> dict[int, list[Member]]:
        """Every entry, withdrawn or not."""
        found: dict[int, list[Member]] = {}
        for member in self.members:
            if member.entry is not None:
                found.setdefault(member.entry, []).append(member)
        return found

    def active_entries(self) -> list[int]:
        return [entry for entry, members in self.entries().items() if not any(each.withdrawn for each in members)]

    def unpartnered(self) -> list[Member]:
        return [member for member in self.members if member.entry is None and not member.withdrawn]

    def name_of(self, entry: int) -> str:
        return " & ".join(member.name for member in self.entries()[entry])

    def member_with(self, key: str) -> Member | None:
        return next((member for member in self.members if member.key == key), None)

    def meetings(self) -> list[Meeting]:
        return [Meeting(each.entries, each.winner, (each.home_score, each.away_score)) for each in self.pairings]

    def open_pairing(self, member: Member) -> Pairing | None:
        return next((each for each in self.pairings if each.winner is None and member.entry in each.entries), None)

    def is_round_over(self) -> bool:
        is_running = self.evening.round > 0 and not self.evening.is_over
        return is_running and all(pairing.winner is not None for pairing in self.pairings)


def read(code: str) -> State | None:
    """The evening's row is read first, so that its revision is never newer than the rest."""
    evening = Evening.objects.filter(code=code).first()
    if evening is None:
        return None
    return State(evening, list(evening.members.order_by("pk")), list(evening.pairings.order_by("pk")))
