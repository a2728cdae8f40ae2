"""A WebSocket client with callbacks and no task of its own, so that thousands cost little."""

import asyncio
from collections.abc import Callable
from typing import cast

from websockets.client import ClientProtocol
from websockets.frames import CloseCode, Frame, Opcode
from websockets.protocol import OPEN
from websockets.uri import parse_uri


class Link(asyncio.Protocol):
    """As in a browser, it starts to connect at once, and a failure to connect is reported as a close."""

    def __init__(
        self,
        url: str,
        cookie: str = "",
        on_message: Callable[[bytes], object] = lambda message: None,
        on_close: Callable[[int], object] = lambda code: None,
    ) -> None:
        address = parse_uri(url.replace("http", "ws", 1))
        self.transport: asyncio.Transport | None = None
        self.is_closed = False
        self._on_message, self._on_close = on_message, on_close
        self._protocol = ClientProtocol(address)
        request = self._protocol.connect()
        request.headers.update({"Origin": f"http://{address.host}:{address.port}", "Cookie": cookie})
        self._protocol.send_request(request)
        self._settled = asyncio.Event()
        self._connecting = asyncio.create_task(self._connect(address.host, address.port))

    @property
    def is_open(self) -> bool:
        return self._protocol.state is OPEN and not self.is_closed

    async def opened(self) -> "Link":
        await self._settled.wait()
        return self

    def send(self, message: bytes) -> bool:
        """Says whether there was a socket to send it on."""
        if not self.is_open:
            return False
        self._protocol.send_text(message)
        self._flush()
        return True

    def cut(self) -> None:
        """Breaks the connection with no goodbye."""
        if self.transport:
            self.transport.abort()

    def close(self) -> None:
        """Leaves, as a tab that is closed does. No callback follows."""
        if self.is_open:
            self._protocol.send_close(CloseCode.GOING_AWAY)
            self._flush()
        self.is_closed = True
        self._connecting.cancel()
        self.cut()

    async def _connect(self, host: str, port: int) -> None:
        try:
            await asyncio.get_running_loop().create_connection(lambda: self, host, port)
        except OSError as error:
            self.connection_lost(error)

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        self.transport = cast(asyncio.Transport, transport)
        self._flush()

    def data_received(self, data: bytes) -> None:
        self._protocol.receive_data(data)
        self._settled.set()
        self._flush()
        for event in self._protocol.events_received():
            if isinstance(event, Frame) and event.opcode is Opcode.TEXT and not self.is_closed:
                self._on_message(bytes(event.data))

    def connection_lost(self, error: Exception | None) -> None:
        self._settled.set()
        if not self.is_closed:
            self.is_closed = True
            goodbye = self._protocol.close_rcvd
            self._on_close(goodbye.code if goodbye else CloseCode.ABNORMAL_CLOSURE)

    def _flush(self) -> None:
        assert self.transport is not None
        for data in self._protocol.data_to_send():
            if not data:
                self.transport.close()
            elif not self.transport.is_closing():
                self.transport.write(data)
