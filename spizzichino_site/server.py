"""Daphne, with the bounds and the graceful stop that it lacks. Importing this installs Twisted's reactor."""

import asyncio
import os
import socket
import threading
from collections.abc import Callable, Coroutine
from typing import Any

from daphne.server import Server  # isort: skip  (it must install the reactor before anything else imports one)
from daphne.http_protocol import HTTPFactory, WebRequest
from daphne.ws_protocol import WebSocketProtocol
from django.conf import settings
from twisted.internet import defer, reactor

from rooms import rate_limits
from rooms.table import messages
from spizzichino_site.gateway import Application

MAX_FRAME_BYTES = 256 * 1024
"""Past this a socket is closed unread. The protocol's own, lower limit gets a refusal."""
MAX_UNREAD_BYTES = 512 * 1024
_KERNEL_BUFFER_BYTES = 64 * 1024  # left alone, it grows to megabytes for a client that never reads
_READ_BYTES = 1024  # in one turn of the event loop, so that a flood is parsed a little at a time
_STOP_SECONDS = 5
_EXIT_SECONDS = 2

Hook = Callable[[], Coroutine[None, None, None]]


class BoundedSocket(WebSocketProtocol):
    """Neither a client that floods nor one that never reads can make this process hoard memory or starve the others."""

    _is_flooding = False
    _unread: int | None = None
    """Bytes written since the connection backed up, or None while it flows."""

    def connectionMade(self) -> None:
        super().connectionMade()
        # A flood is parsed faster than the consumer, which has the stated limit, gets to count it.
        self._frames = rate_limits.message_bucket(slack=2)

    def onOpen(self) -> None:
        self.transport.unregisterProducer()
        self.transport.registerProducer(self, True)
        self.transport.bufferSize = _READ_BYTES
        self.transport.socket.setsockopt(socket.SOL_SOCKET, socket.SO_SNDBUF, _KERNEL_BUFFER_BYTES)

    def pauseProducing(self) -> None:
        self._unread = self._unread or 0

    def resumeProducing(self) -> None:
        self._unread = None

    def stopProducing(self) -> None:
        pass

    def processData(self) -> bool:
        return not self._is_flooding and bool(super().processData())

    def onFrameBegin(self) -> None:
        super().onFrameBegin()
        if not self._frames.spend():
            self._is_flooding = True
            self.transport.stopReading()  # the closing handshake then times out, which drops the connection
            self.serverSend(messages.frame(messages.refused(rate_limits.too_fast())))
            self.sendClose(int(messages.CloseCode.OVER_LIMIT))

    def serverSend(self, content: Any, binary: bool = False) -> None:
        if self._unread is not None:
            self._unread += len(content)
            if self._unread > MAX_UNREAD_BYTES:
                self.dropConnection(abort=True)
        if self.state == self.STATE_OPEN:
            super().serverSend(content, binary)


class BoundedRequest(WebRequest):
    """Twisted stores a whole body before the application hears of it, so the limit has to be here."""

    _size = 0

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        # Django reads the form. Twisted would read it too, on the event loop, and hang up on an odd one.
        super().__init__(*args, **kwargs, parsePOSTFormSubmission=False)

    def gotLength(self, length: int | None) -> None:
        super().gotLength(length)
        self._check(length or 0)

    def handleContentChunk(self, data: bytes) -> None:
        self._size += len(data)
        if self._check(self._size):
            super().handleContentChunk(data)

    def process(self) -> None:
        self.requestHeaders.removeHeader(b"daphne-root-path")  # or any client could move the site to another path
        if not self.transport.disconnecting:
            super().process()

    def _check(self, size: int) -> bool:
        limit = settings.DATA_UPLOAD_MAX_MEMORY_SIZE
        if size > limit and not self.transport.disconnecting:
            head = "HTTP/1.1 413 Content Too Large\r\nContent-Type: text/plain\r\nConnection: close\r\n\r\n"
            self.transport.write(f"{head}A request may be {limit // 1_000_000} MB at most.\n".encode())
            self.channel.loseConnection()
        return not self.transport.disconnecting


class _BoundedFactory(HTTPFactory):
    def buildProtocol(self, addr: object) -> Any:
        channel = super().buildProtocol(addr)
        channel.requestFactory = BoundedRequest
        return channel


class SiteServer(Server):
    """Serves on a socket that is already listening. On SIGTERM or Ctrl-C it lets requests under way finish."""

    def __init__(
        self, application: Application, listener: socket.socket, started: Hook, stopping: Hook, stopped: Hook
    ) -> None:
        super().__init__(
            application,
            endpoints=["adopted"],
            ready_callable=self._adopt,
            websocket_timeout=-1,
            # A browser answers these pings even when its timers are frozen, so they find dead sockets and only those.
            ping_interval=15,
            ping_timeout=12,
            websocket_handshake_timeout=20,
            websocket_max_message_size=MAX_FRAME_BYTES,
            websocket_max_frame_size=MAX_FRAME_BYTES,
        )
        self.endpoints: list[str] = []
        self._listener = listener
        self._started, self._stopping, self._stopped = started, stopping, stopped

    def _adopt(self) -> None:
        self.ws_factory.protocol = BoundedSocket
        self._listener.setblocking(False)
        twisted: Any = reactor
        self._port = twisted.adoptStreamPort(self._listener.fileno(), self._listener.family, _BoundedFactory(self))
        self._listener.close()
        self._starting = asyncio.ensure_future(self._started())

    def kill_all_applications(self) -> Any:
        return defer.Deferred.fromFuture(asyncio.ensure_future(self._wind_down()))

    async def _wind_down(self) -> None:
        self._port.stopListening()
        self._starting.cancel()
        await self._stopping()
        running = [task for details in self.connections.values() if (task := details.get("application_instance"))]
        if running:
            _, late = await asyncio.wait(running, timeout=_STOP_SECONDS)
            for task in late:
                task.cancel()
        await self._stopped()
        # Python waits for every thread before it exits. One that serves a late request waits for the event loop, which
        # is about to stop, and another may wait for a frozen database. Neither holds anything that was acknowledged.
        deadline = threading.Timer(_EXIT_SECONDS, os._exit, [0])
        deadline.daemon = True
        deadline.start()
