"""Keeps matches running through seeded faults, then checks the players' own histories against the database.

Prints a Markdown table, then a line of JSON. The exit status is 1 if anything was lost, doubled, stuck,
miscounted or given away.
"""

import argparse
import json
import statistics
from collections import Counter

from benchmarks.faults import programs, trial
from benchmarks.rig import command
from benchmarks.rig.site import SET_UPS

_ROWS = {
    "tables": "Rooms and computer tables",
    "faults": "Faults",
    "hung": "… of which hung workers",
    programs.FULL_DISK: "… of which full disks",
    "matches": "Matches finished",
    "hands": "Hands dealt",
    "queue_tables": "Tables of strangers",
    "timeouts": "Clocks run out",
    "evenings": "Club evenings",
    "evening_results": "Their results",
    "reconnections": "Failed or broken connections",
    "acknowledged": "Moves acknowledged",
    "frames": "Frames searched for hidden cards",
    "onlookers_frames": "… of which onlookers'",
    "lost": "Lost",
    "doubled": "Doubled",
    "stuck": "Stuck",
    "miscounted": "Results miscounted",
    "leaks": "Leaks",
    "early_clocks": "Clocks that ran out early",
    "bad_replays": "Faults in replays",
    "bad_seals": "Broken seals",
    "untold": "Players not told of a pause",
    "bad_answers": "Wrong answers over HTTP",
    "tracebacks": "Processes that logged a traceback",
}


def parse() -> argparse.Namespace:
    parser = argparse.ArgumentParser(prog="python -m benchmarks.faults", description=__doc__)
    add = parser.add_argument
    add("--only", nargs="+", choices=SET_UPS, default=SET_UPS, help="the set-ups to run")
    add("--tables", type=command.between(1, 2000), default=100, help="default: %(default)s")
    add("--faults", type=command.between(0, 1000), default=50, help="seeded ones for each set-up (%(default)s)")
    add("--seed", type=int, default=1, help="fixes the faults and their timing, but not the deals")
    add("--patience", type=command.between(1, 600, float), default=40, help="seconds until a table counts as stuck")
    add(
        "--minutes", type=command.between(1, 600, float), default=120, help="no wave starts later than this in a set-up"
    )
    add("--broken", action="store_true", help="run a server with faults of its own, to see the audit fail")
    return parser.parse_args()


def main() -> bool:
    arguments = parse()
    options = trial.Options(
        arguments.tables, arguments.faults, arguments.seed, arguments.patience, arguments.minutes, arguments.broken
    )
    results = {}
    if not programs.CAN_FILL_DISK:
        command.note("The full disk is left out: it needs the command prlimit, which is part of util-linux.")
    for set_up in dict.fromkeys(arguments.only):
        command.note(f"{set_up}...")
        results[set_up] = trial.run(set_up, options)
    table = [["", *results], ["---"] * (1 + len(results))]
    table += [[label, *(f"{each.counts[name]:,}" for each in results.values())] for name, label in _ROWS.items()]
    for label, pick in (("Median recovery from a wave", statistics.median), ("Slowest recovery", max)):
        table += [[label, *(f"{pick(each.recoveries):.1f} s" for each in results.values())]]
    print("", *(f"| {' | '.join(row)} |" for row in table), "", sep="\n")
    totals = sum((result.counts for result in results.values()), Counter[str]())
    print(json.dumps({name: totals[name] for name in _ROWS} | {"seed": options.seed}))
    return not any(totals[name] for name in trial.FAILURES)


if __name__ == "__main__":
    command.run(main)
