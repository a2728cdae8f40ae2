"""Seated clients that misbehave. Each gives the seconds until the server dropped it, or None if it never did."""

import asyncio
import socket
import time

from websockets.frames import Frame, Opcode

from benchmarks.rig.link import Link
from benchmarks.rig.player import Player

_PATIENCE_SECONDS = 30
_ASK_FOR_SNAPSHOT = b'{"type":"ping","revision":0}'
_FLOOD_MESSAGES = 100_000
_JUST_UNDER_THE_LIMIT_SECONDS = 1 / 45


async def flood(player: Player) -> float | None:
    """Sends messages as fast as the kernel takes them."""
    link = await Link(player.sockets[0], player.cookie).opened()
    assert link.transport is not None
    link.transport.write(Frame(Opcode.TEXT, _ASK_FOR_SNAPSHOT).serialize(mask=True) * _FLOOD_MESSAGES)
    return await _until_dropped(link)


async def never_read(player: Player) -> float | None:
    """Keeps asking for snapshots, within the rate limit, and reads none."""
    link = await Link(player.sockets[0], player.cookie).opened()
    assert link.transport is not None
    link.transport.get_extra_info("socket").setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 4096)
    link.transport.pause_reading()
    return await _until_dropped(link)


async def _until_dropped(link: Link) -> float | None:
    assert link.is_open, "the server turned away a client that had done nothing yet"
    started = time.monotonic()
    try:
        while time.monotonic() - started < _PATIENCE_SECONDS:
            if link.is_closed:
                return time.monotonic() - started
            link.send(_ASK_FOR_SNAPSHOT)
            await asyncio.sleep(_JUST_UNDER_THE_LIMIT_SECONDS)
        return None
    finally:
        link.close()
