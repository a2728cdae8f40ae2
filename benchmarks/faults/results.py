"""Whether every place in the queue, and every result of an evening, counted exactly once."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence

from benchmarks.rig.audit import Finding
from benchmarks.rig.replay import Replay

Rows = Sequence[Mapping[str, str]]
"""Of a CSV file."""


def audit_queue(tables: Iterable[Replay]) -> Iterator[Finding]:
    """Each ticket has a key of its own."""
    keys = Counter(sat["key"] for table in tables for sat in table.seated.values() if sat["key"])
    yield from (Finding("doubled", f"one ticket was seated {times} times") for times in keys.values() if times > 1)


def audit_evening(tables: Sequence[Replay], results: Rows, standings: Rows) -> Iterator[Finding]:
    """Compares the evening's two downloads with the logs of all the tables that were opened for it."""
    played = Counter(map(_row_of, tables))
    listed = Counter(
        (row["home"], row["away"], int(row["home_score"]), int(row["away_score"]), row["winner"])
        for row in results
        if row["away"]
    )
    for row in (played - listed) + (listed - played):
        yield Finding("miscounted", f"{row} was played {played[row]} times and listed {listed[row]} times")
    seated = Counter((row["round"], row[side]) for row in results for side in ("home", "away") if row[side])
    for (number, name), times in seated.items():
        if times > 1:
            yield Finding("miscounted", f"{name} is in round {number} {times} times")
    byes = [(row["home"], "", 0, 0, row["home"]) for row in results if not row["away"]]
    decided = [row for row in (*played.elements(), *byes) if row[-1]]
    for standing in standings:
        name, shown = standing["name"], [int(standing[column]) for column in ("played", "wins", "difference")]
        own = [
            (winner, (x - y) * (1 if home == name else -1))
            for home, away, x, y, winner in decided
            if name in (home, away)
        ]
        earned = [len(own), sum(winner == name for winner, _ in own), sum(margin for _, margin in own)]
        if shown != earned:
            yield Finding("miscounted", f"{name}'s played, wins and difference are {shown}, for {earned}")


def _row_of(table: Replay) -> tuple[str, str, int, int, str]:
    names = [" & ".join(table.seated[chair]["name"] for chair in range(side, table.game.seats, 2)) for side in (0, 1)]
    if not table.results:
        return names[0], names[1], 0, 0, ""
    winner, totals, _ = table.results[0]
    return names[0], names[1], totals[0], totals[1], names[winner]
