"""Plays real matches against the real server on loopback. Prints a Markdown table, then a line of JSON."""

import argparse
import json
import time
from collections.abc import Callable, Iterable

from benchmarks.load import churn, computer, cost, latency, old_tables, restart
from benchmarks.load.report import Row, Sizes
from benchmarks.rig import command
from benchmarks.rig.site import SET_UPS

SECTIONS: dict[str, Callable[[Sizes], Iterable[Row]]] = {
    section.__name__: section
    for section in (
        cost.embedded,
        cost.cluster,
        cost.boardgame,
        cost.sockets,
        cost.hands,
        old_tables.stored,
        old_tables.expiry,
        old_tables.restore,
        restart.restart,
        restart.cold_join,
        latency.steady,
        *computer.SECTIONS,
        latency.onlookers,
        latency.flood,
        churn.churn,
    )
}


def parse() -> argparse.Namespace:
    parser = argparse.ArgumentParser(prog="python -m benchmarks.load", description=__doc__)
    factor = command.between(0.001, 5, float)
    parser.add_argument("--only", nargs="+", choices=SECTIONS, default=list(SECTIONS), help="the sections to run")
    parser.add_argument("--scale", type=factor, default=1, help="multiplies the numbers of tables and sockets")
    parser.add_argument("--time", type=factor, default=1, help="multiplies the durations")
    parser.add_argument("--set-up", choices=SET_UPS, default="embedded", help="where latency is measured")
    return parser.parse_args()


def main() -> bool:
    """A missed target is marked in its row. Only a lost move fails the run, since timings depend on the machine."""
    arguments = parse()
    sizes = Sizes(arguments.scale, arguments.time, arguments.set_up)
    rows: list[Row] = []
    for name in arguments.only:
        started, section = time.monotonic(), len(rows)
        command.note(f"{name}...")
        rows += SECTIONS[name](sizes)
        command.note(f"  {'; '.join(row.result for row in rows[section:])} [{time.monotonic() - started:.0f} s]")
    print("\n| Measure | Result | Target |\n|---|---|---|", *(row.markdown() for row in rows), "", sep="\n")
    figures = {name: round(value, 3) for row in rows for name, value in row.figures.items()}
    print(json.dumps(figures | {"missed": [row.measure for row in rows if not row.holds]}))
    return not any(value for name, value in figures.items() if name.endswith("lost"))


if __name__ == "__main__":
    command.run(main)
