"""Visitors in the queue for strangers."""

import contextlib
import threading
import time

from websockets.exceptions import ConnectionClosed

from tests.support.client import Visitor


def _keep_answering(place):
    with contextlib.suppress(ConnectionClosed):
        while True:
            place.send("ping")
            time.sleep(0.5)


class Stranger(Visitor):
    def join(self, game="briscola", **fields):
        assert self.post("/queue/", game=game, **fields).status == 302
        return self

    def wait(self, url=None, answers=True):
        """Opens the socket that holds the place."""
        self.place = self.socket(url, path="/queue/socket")
        if answers:
            threading.Thread(target=_keep_answering, args=(self.place,), daemon=True).start()
        self.standing = self.place.expect("queue")
        return self

    def until(self, field):
        while not self.standing[field]:
            self.standing = self.place.expect("queue")
        return self

    def go_to_table(self):
        self.until("is_called").place.close()
        return self._arrive(self.get("/queue/table"))


def seated(url, game="briscola", count=2):
    waiting = [Stranger(url).join(game).wait() for _ in range(count)]
    return [each.go_to_table() for each in waiting]
