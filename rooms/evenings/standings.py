"""Who is ahead. An entry is one player or, in a game in pairs, one pair. Nothing here touches Django."""

from collections import Counter
from collections.abc import Iterable, Sequence
from typing import NamedTuple


class Meeting(NamedTuple):
    """Two entries in one round, or one that has a bye."""

    entries: tuple[int, ...]
    winner: int | None = None
    scores: tuple[int, ...] = (0, 0)


class Row(NamedTuple):
    place: int
    entry: int
    played: int
    wins: int
    opponents_wins: int
    difference: int


def wins_of(meetings: Iterable[Meeting]) -> Counter[int]:
    return Counter(meeting.winner for meeting in meetings if meeting.winner is not None)


def standings(entries: Iterable[int], meetings: Sequence[Meeting]) -> list[Row]:
    """By wins, then opponents' wins, then wins between those still tied, then points difference."""
    wins, played = wins_of(meetings), Counter[int]()
    opponents, difference = Counter[int](), Counter[int]()
    decided = [meeting for meeting in meetings if meeting.winner is not None]
    for meeting in decided:
        played.update(meeting.entries)
        for own, other in ((0, 1), (1, 0)) if len(meeting.entries) == 2 else ():
            opponents[meeting.entries[own]] += wins[meeting.entries[other]]
            difference[meeting.entries[own]] += meeting.scores[own] - meeting.scores[other]

    def is_between_tied(meeting: Meeting) -> bool:
        return len(meeting.entries) == 2 and len({(wins[each], opponents[each]) for each in meeting.entries}) == 1

    direct = wins_of(filter(is_between_tied, decided))
    marks = {entry: (wins[entry], opponents[entry], direct[entry], difference[entry]) for entry in entries}
    rows = [
        Row(1 + sum(other > mark for other in marks.values()), entry, played[entry], *mark[:2], mark[3])
        for entry, mark in marks.items()
    ]
    return sorted(rows)
