"""boardgame.io, the peer: installing it, running it, and playing on it as its own client would."""

import asyncio
import shutil
import subprocess
from pathlib import Path

import msgspec

from benchmarks.rig.link import Link
from tests.support.server import ROOT
from tests.support.services import Service

_SOURCE = Path(__file__).parent / "boardgame"
_INSTALLED = ROOT / "build" / "boardgame"
_EVENT = b"42/counter,"  # Socket.IO's prefix for an event in the game's namespace


def install() -> None:
    lock, done = (_SOURCE / "package-lock.json").read_bytes(), _INSTALLED / "node_modules" / "installed.json"
    shutil.copytree(_SOURCE, _INSTALLED, dirs_exist_ok=True)
    if not done.exists() or done.read_bytes() != lock:
        subprocess.run(["npm", "ci", "--ignore-scripts", "--silent"], cwd=_INSTALLED, check=True, timeout=300)
        done.write_bytes(lock)


class Peer(Service):
    def command(self) -> list[str]:
        return ["env", "NODE_ENV=production", "node", str(_INSTALLED / "server.cjs"), str(self.port)]


class PeerMatch:
    """Two sockets at one match."""

    def __init__(self, peer: Peer, name: str) -> None:
        self._name = name
        self._moves = 0
        self._inboxes: list[asyncio.Queue[bytes]] = [asyncio.Queue(), asyncio.Queue()]
        self.links = [self._connect(peer, player) for player in range(2)]

    async def join(self) -> None:
        for player, link in enumerate(self.links):
            await self._expect(player, b"0{")
            link.send(b"40/counter,")
            await self._expect(player, b"40/counter,")
            link.send(_EVENT + msgspec.json.encode(["sync", self._name, str(player), None, 2]))
            await self._expect(player, _EVENT + b'["sync"')

    async def play(self, moves: int) -> int:
        for _ in range(moves):
            player = self._moves % 2
            action = {"type": "MAKE_MOVE", "payload": {"type": "add", "args": [], "playerID": str(player)}}
            update = ["update", action, self._moves, self._name, str(player)]
            self.links[player].send(_EVENT + msgspec.json.encode(update))
            self._moves += 1
            for each in range(2):
                await self._expect(
                    each, b'%s["update","%s",{"G":{"total":%d}' % (_EVENT, self._name.encode(), self._moves)
                )
        return moves

    def _connect(self, peer: Peer, player: int) -> Link:
        def receive(message: bytes) -> None:
            if message == b"2":  # the heartbeat
                link.send(b"3")
            else:
                self._inboxes[player].put_nowait(message)

        link = Link(f"http://127.0.0.1:{peer.port}/socket.io/?EIO=4&transport=websocket", on_message=receive)
        return link

    async def _expect(self, player: int, start: bytes) -> None:
        while not (await self._inboxes[player].get()).startswith(start):
            pass
