"""A puzzle as the command prints it, and those that are shipped."""

import gzip
from functools import cache
from pathlib import Path

import msgspec

from game.rules.cards import Move
from game.rules.record import FORMAT, Record


class Puzzle(Record, frozen=True, kw_only=True, omit_defaults=True, tag_field="format", tag=FORMAT):
    """A hand in progress, for the seat on turn to solve."""

    best: Move
    margin: int
    """That seat's final lead in points, when both play perfectly."""
    grade: int


@cache
def shipped(game: str) -> list[Puzzle]:
    """A puzzle's number is its place here, from 1."""
    packed = Path(__file__).with_name("shipped") / f"{game}.jsonl.gz"
    return msgspec.json.Decoder(Puzzle).decode_lines(gzip.decompress(packed.read_bytes()))
