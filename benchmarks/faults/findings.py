"""Puts every table of a finished run through the audit, and counts what was played."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping

from benchmarks.faults import leaks, results
from benchmarks.faults.company import Sitting
from benchmarks.rig.audit import Finding, audit, is_timeout
from benchmarks.rig.replay import Log, Replay

Downloads = Mapping[str, tuple[results.Rows, results.Rows]]
"""Each evening's results and standings, by its code."""


def examine(
    logs: Mapping[str, Log], sittings: Mapping[str, Sitting], downloads: Downloads, counts: Counter[str]
) -> Iterator[Finding]:
    """It starts from the database as well as from the players, since a table that was opened twice has none."""
    queued, by_evening = [], defaultdict(list)
    for code in {*logs, *sittings}:
        log, sitting = logs.get(code, ()), sittings.get(code, Sitting())
        replay = Replay(log) if log else None
        found = list(audit(log, [player.history for player in sitting.players], replay))
        if replay:
            found += [finding for seen in sitting.sightings for finding in leaks.audit(log, replay, seen)]
            counts.update(hands=len(replay.hands), matches=len(replay.results), timeouts=sum(map(is_timeout, log)))
            if log[0].get("access") == "queue":
                queued.append(replay)
            elif replay.evening:
                by_evening[replay.evening].append(replay)
        counts.update(_counts_of(sitting))
        yield from (Finding(kind, f"table {code}, {text}") for kind, text in found)
    yield from results.audit_queue(queued)
    for code, files in downloads.items():
        counts["evening_results"] += sum(bool(table.results) for table in by_evening[code])
        found = list(results.audit_evening(by_evening[code], *files))
        yield from (Finding(kind, f"evening {code}, {text}") for kind, text in found)
    counts.update(queue_tables=len(queued), evenings=len(downloads))


def _counts_of(sitting: Sitting) -> dict[str, int]:
    return {
        "acknowledged": sitting.acknowledged,
        "reconnections": sum(player.reconnections for player in sitting.players),
        "frames": sum(seen.frames for seen in sitting.sightings),
        "onlookers_frames": sum(seen.frames for seen in sitting.sightings if seen.key is None),
    }
