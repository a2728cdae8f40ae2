"""The backup file: gzipped JSON, one part a line. A header comes first, then batches of rows, then an end mark.

This is a stored format. Every later version must read it.
"""

import gzip
import zlib
from collections.abc import Iterable, Iterator
from typing import IO, Any

import msgspec
from msgspec import Struct

FORMAT = 1
_MAX_LINE_BYTES = 32 * 1024 * 1024


class BadBackupError(Exception):
    """Its text follows the file's name in a sentence."""


class _Part(Struct, frozen=True, tag_field="part", tag=str.lower):
    pass


class Header(_Part, frozen=True):
    migrations: list[tuple[str, str]]
    """Those applied, as (app, name). They say what shape the rows have."""
    format: int = FORMAT


class Rows(_Part, frozen=True):
    model: str
    fields: list[str]
    values: list[tuple[Any, ...]]


class _End(_Part, frozen=True, tag="end"):
    """gzip's own trailer cannot serve, since it is also written when a backup fails half way."""


def write(file: IO[bytes], header: Header, batches: Iterable[Rows]) -> None:
    with gzip.GzipFile("", "wb", compresslevel=6, fileobj=file) as packed:
        for parts in ([header], batches, [_End()]):
            packed.writelines(msgspec.json.encode(part) + b"\n" for part in parts)


def read(file: IO[bytes]) -> tuple[Header, Iterator[Rows]]:
    """The rows are read on demand, so damage may show only after the last of them."""
    packed = gzip.GzipFile(mode="rb", fileobj=file)
    header = _next_part(packed)
    if not isinstance(header, Header):
        raise BadBackupError("is not a Spizzichino backup")
    if header.format != FORMAT:
        raise BadBackupError("was made by a newer version of Spizzichino")
    return header, _batches(packed)


def _batches(packed: gzip.GzipFile) -> Iterator[Rows]:
    while isinstance(part := _next_part(packed), Rows):
        yield part
    try:
        is_whole = isinstance(part, _End) and not packed.read(1)  # reading past the end checks the CRC
    except _UNREADABLE:
        is_whole = False
    if not is_whole:
        raise BadBackupError("is damaged or incomplete")


def _next_part(packed: gzip.GzipFile) -> _Part | None:
    try:
        return _decoder.decode(packed.readline(_MAX_LINE_BYTES))
    except _UNREADABLE:
        return None


_UNREADABLE = (gzip.BadGzipFile, EOFError, zlib.error, msgspec.DecodeError, UnicodeError, RecursionError)
_decoder: msgspec.json.Decoder[_Part] = msgspec.json.Decoder(Header | Rows | _End)
