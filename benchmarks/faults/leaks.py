"""Whether any frame gave away a hidden card. What may be known comes from the deal and the log, not from a View."""

import bisect
import re
from collections.abc import Iterable, Iterator

import msgspec

from benchmarks.rig.audit import Finding
from benchmarks.rig.replay import Log, Replay
from game.rules.cards import PACK
from tests.support.leaks import CARD, known_to

_BITS = {card: 1 << place for place, card in enumerate(PACK)}
_SECRET = re.compile(r"[0-9a-f]{64}|[\w+/]{43}=")
"""As a seal spells it, or as a log does."""


class _Dated(msgspec.Struct):
    revision: int | None = None


def _bits(cards: Iterable[str]) -> int:
    return sum(_BITS[card] for card in set(cards))


class Sightings:
    """The cards and possible secrets anywhere in the text of one client's frames, by the table's revision."""

    def __init__(self, key: str | None) -> None:
        """`key` is the digest of a player's cookie, or None for an onlooker."""
        self.key = key
        self.frames = 0
        self.cards: dict[int, int] = {}
        self.secrets: dict[str, int] = {}
        """With the earliest revision at which each was seen."""
        self._revision = 0

    def note(self, frame: bytes) -> None:
        text, revision = frame.decode(), msgspec.json.decode(frame, type=_Dated).revision or self._revision
        self.frames, self._revision = self.frames + 1, revision
        self.cards[revision] = self.cards.get(revision, 0) | _bits(CARD.findall(text))
        for secret in _SECRET.findall(text):
            self.secrets[secret] = min(revision, self.secrets.get(secret, revision))


def audit(log: Log, replay: Replay, seen: Sightings) -> Iterator[Finding]:
    chair = next((chair for chair, sat in replay.seated.items() if seen.key and sat["key"] == seen.key), None)
    who = "an onlooker" if chair is None else f"chair {chair}"
    starts = [hand.dealt_at for hand in replay.hands]
    for revision, cards in seen.cards.items():
        if cards and (hidden := cards & ~_known(replay, bisect.bisect(starts, revision), revision, chair)):
            names = " ".join(card for card, bit in _BITS.items() if bit & hidden)
            yield Finding("leaks", f"at revision {revision}, {who} was sent {names}")
    open_at = {hand.secret: hand.ended_at for hand in replay.hands}
    for spelt in {entry["secret"] for entry in log if entry.get("secret")}:
        secret = msgspec.convert(spelt, bytes)
        shown = [seen.secrets[text] for text in (spelt, secret.hex()) if text in seen.secrets]
        if shown and min(shown) < (open_at.get(secret) or float("inf")):
            yield Finding("leaks", f"at revision {min(shown)}, {who} was sent the secret of a hand that was not over")


def _known(replay: Replay, hands_dealt: int, revision: int, chair: int | None) -> int:
    if not hands_dealt:
        return 0
    hand = replay.hands[hands_dealt - 1]
    if hand.ended_at and revision >= hand.ended_at:
        return _bits(PACK)
    if (moves := bisect.bisect(hand.states_at, revision) - 1) < 0:
        return 0
    seat = None if chair is None else (chair - hand.first) % replay.game.seats
    return _bits(known_to(seat, replay.game, hand.deck, replay.options, hand.moves[:moves], hand.states[moves]))
