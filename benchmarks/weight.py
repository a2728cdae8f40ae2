"""What a newcomer downloads, from a cold cache: to the first playable card, and by the end of a hand.

    python -m benchmarks.weight [--language en|it]

Chromium opens the home page and plays a hand against the computer, through a relay that counts every byte
the server sends: headers, icons and socket frames too. The last line is JSON, in kB of 1,000 bytes.
"""

import argparse
import contextlib
import json
import select
import socket
import socketserver
import sys
import tempfile
import threading
from collections.abc import Iterator

from playwright.sync_api import Browser, ViewportSize, sync_playwright

from game.rules import GAMES
from tests.support.browser import launch
from tests.support.server import PATIENCE, Server
from tests.support.table_page import TablePage
from tools.messages import compile_catalogs

LIMITS_KB = {"first_card": 150, "whole_hand": 400}
SCREEN = ViewportSize(width=390, height=844)


class Meter(socketserver.ThreadingTCPServer):
    daemon_threads = True

    def __init__(self, upstream: int) -> None:
        super().__init__(("127.0.0.1", 0), socketserver.BaseRequestHandler)
        self.upstream = upstream
        self.sizes: list[int] = []

    def finish_request(self, request: object, client_address: object) -> None:
        assert isinstance(request, socket.socket)
        with contextlib.suppress(ConnectionError), socket.create_connection(("127.0.0.1", self.upstream)) as server:
            while True:
                for source in select.select([request, server], [], [])[0]:
                    if not (data := source.recv(65536)):
                        return
                    if source is server:
                        self.sizes.append(len(data))
                    (request if source is server else server).sendall(data)

    @property
    def kilobytes(self) -> int:
        return round(sum(self.sizes) / 1000)


@contextlib.contextmanager
def metered(port: int) -> Iterator[Meter]:
    with Meter(port) as meter:
        threading.Thread(target=meter.serve_forever, daemon=True).start()
        try:
            yield meter
        finally:
            meter.shutdown()


def weigh(browser: Browser, port: int, game: str, language: str) -> dict[str, int]:
    with metered(port) as meter, browser.new_context(viewport=SCREEN, locale=language, reduced_motion="reduce") as tab:
        tab.set_default_timeout(PATIENCE * 1000)
        table = TablePage(tab.new_page()).hurried()
        table.page.goto(f"http://127.0.0.1:{meter.server_address[1]}/", wait_until="networkidle")
        table.submit("/play/", {"game": game}).wait_for_turn()
        # Whatever is already on its way counts too, the cards' pictures above all.
        table.page.wait_for_load_state("networkidle")
        first_card = meter.kilobytes
        table.play_hand().seal.wait_for()
        return {"first_card": first_card, "whole_hand": meter.kilobytes}


def main() -> None:
    parser = argparse.ArgumentParser(description="Weigh the way to the first card, and a whole hand.")
    parser.add_argument("--language", choices=["en", "it"], default="it", help="Italian is the heavier (default)")
    language = parser.parse_args().language
    compile_catalogs()
    weights = {}
    with tempfile.TemporaryDirectory() as folder, Server(folder) as server, sync_playwright() as playwright:
        browser = launch(playwright)
        for game in GAMES:
            weights[game] = weight = weigh(browser, server.port, game, language)
            print(f"{game}: {weight['first_card']} kB to the first card, {weight['whole_hand']} kB after a hand")
    print(json.dumps(weights))
    if any(weight[stage] >= limit for weight in weights.values() for stage, limit in LIMITS_KB.items()):
        sys.exit(f"Over a limit, which are {LIMITS_KB}")


if __name__ == "__main__":
    main()
