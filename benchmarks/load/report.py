"""What a section of the benchmark is given, and what it gives back."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from benchmarks.rig.site import SetUp


@dataclass(frozen=True)
class Sizes:
    scale: float
    """Multiplies every count of tables and sockets."""
    time: float
    """Multiplies every duration, and every count of rounds and hands."""
    set_up: SetUp
    """Where latency is measured."""

    def count(self, full: int, least: int = 2) -> int:
        return max(least, round(full * self.scale))

    def rounds(self, full: int) -> int:
        return max(2, round(full * self.time))

    def seconds(self, full: float) -> float:
        return full * self.time


class Row(NamedTuple):
    measure: str
    result: str
    figures: dict[str, float]
    """For the JSON line."""
    target: str = ""
    holds: bool = True

    def markdown(self) -> str:
        return f"| {self.measure} | {self.result} | {self.target}{'' if self.holds else ' (MISSED)'} |"


def percentile_ms(seconds: Sequence[float], share: float) -> float:
    return round(1000 * sorted(seconds)[min(len(seconds) - 1, int(share * len(seconds)))], 1) if seconds else 0


def ratio(over: float, under: float) -> float:
    """A tiny run may cost less than one tick of a coarse CPU clock."""
    return round(over / under, 2) if under else 0
