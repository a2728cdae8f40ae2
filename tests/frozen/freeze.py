"""Stores what this version stores, in a new folder: `python -m tests.frozen.freeze tests/frozen/VERSION`."""

import contextlib
import json
import sqlite3
import sys
import tempfile
from pathlib import Path

from game.rules import GAMES
from tests.support.client import Visitor, level, next_hand, play_hand, play_moves, play_until
from tests.support.club import Organiser
from tests.support.server import Server
from tests.support.strangers import seated

_KEPT = ("revision", "phase", "setup", "you", "match", "hand", "next_hand", "legal", "knock", "proposal", "watch")


class Release:
    def __init__(self, url):
        self.url, self.tables, self.pages, self.hands = url, [], [], ""

    def room(self, game, people=None, **fields):
        host = Visitor(self.url).open_room(game=game, name="Niccolò", **fields)
        names = ["Zoë", "Carla", "Dario"][: (people or GAMES[game].seats) - 1]
        visitors = [host, *(Visitor(self.url).sit(host.code, name=name) for name in names)]
        return visitors, [visitor.connect() for visitor in visitors]

    def keep_table(self, about, visitors, seats):
        level(seats)
        shown = [
            {
                "cookies": {name: value for name, value in visitor.cookies.items() if name != "csrftoken"},
                "snapshot": {name: seat.snapshot[name] for name in _KEPT},
                "cards": seat.snapshot["view"] and seat.snapshot["view"]["hand"],
            }
            for visitor, seat in zip(visitors, seats, strict=True)
        ]
        self.tables.append({"about": about, "code": visitors[0].code, "seats": shown})
        self.keep_page(Visitor(self.url), seats[0].snapshot["watch"])

    def keep_page(self, visitor, path, is_exact=False):
        answer = visitor.get(path)
        assert answer.status == 200, path
        self.pages.append({"path": path, "cookies": visitor.cookies, "text": answer.text if is_exact else ""})
        return answer.text

    def every_game(self):
        for game in GAMES:
            visitors, seats = self.room(game, target=max(GAMES[game].targets))
            play_hand(seats)
            next_hand(seats)
            play_moves(seats, 5)
            self.keep_table(f"a {game} room in its second hand", visitors, seats)
            self.hands += self.keep_page(visitors[0], f"/t/{visitors[0].code}/record?hand=1", is_exact=True)

    def other_rooms(self):
        visitors, seats = self.room("scopa", people=1)
        seats[0].send("cut", hand=1, cut="c" * 32)
        seats[0].until(lambda now: now["hand"]["your_cut"])
        self.keep_table("a room that waits, with its host's cut", visitors, seats)

        visitors, seats = self.room("scopone", people=3, cards=10, bar="on")
        seats[0].send("computer", chair=3, level="beginner")
        seats[0].until(lambda now: now["phase"] != "waiting")
        play_until(seats, lambda now: now["hand"]["moves"] > 4 and now["legal"])
        seats[0].send("resign", hand=1)
        seats[0].until(lambda now: now["proposal"])
        self.keep_table("three people, a computer and a proposal", visitors, seats)

        strangers = seated(self.url)
        play_moves(seats := [each.connect() for each in strangers], 3)
        self.keep_table("two strangers", strangers, seats)

    def against_the_computer(self):
        visitor = Visitor(self.url).play_computer(game="tressette", level="beginner")
        first = play_until(seats := [visitor.connect()], lambda now: now["legal"])["hand"]["moves"]
        play_until(seats, lambda now: now["legal"] and now["hand"]["moves"] > first)
        seats[0].send("take_back", hand=1, number=first)
        seats[0].until(lambda now: now["hand"]["number"] == 2)
        self.keep_table("a move taken back", [visitor], seats)

        visitor = Visitor(self.url)
        visitor.code = visitor.post("/daily/", game="briscola").headers["Location"].split("/")[2]
        play_until(seats := [visitor.connect()], lambda now: now["legal"] and now["hand"]["moves"] > 33)
        self.keep_table("the deal of the day", [visitor], seats)

    def evening(self):
        organiser = Organiser(self.url).make(game="briscola", target=1, name="Circolo", rounds=2)
        members = organiser.gather(4)
        organiser.do("start")
        members.sort(key=lambda member: member.table())
        play_moves(seats := [member.connect() for member in members[:2]], 3)
        self.keep_table("a match of a club evening", members[:2], seats)
        play_hand([member.connect() for member in members[2:]])
        self.keep_page(organiser, organiser.own)
        self.keep_page(members[2], f"{organiser.path}results.csv", is_exact=True)


def write_lines(path, items):
    path.write_text("".join(json.dumps(item, ensure_ascii=False) + "\n" for item in items), encoding="utf-8")


def freeze(folder):
    folder.mkdir()
    with tempfile.TemporaryDirectory() as scratch:
        with Server(scratch) as server:
            release = Release(server.url)
            for part in (release.every_game, release.other_rooms, release.against_the_computer, release.evening):
                part()
        server.sql("INSERT INTO rooms_sponsor (text, url) VALUES ('Bar Centrale', 'https://example.org/')")
        with contextlib.closing(sqlite3.connect(server.data_dir / "spizzichino.sqlite3")) as database:
            (folder / "database.sql").write_text("\n".join(database.iterdump()) + "\n", encoding="utf-8")
        server.manage("backup", str(folder / "backup.gz")).check_returncode()
        (folder / "hands.jsonl").write_text(release.hands, encoding="utf-8")
        (folder / "replayed.jsonl").write_text(server.manage("replay", str(folder / "hands.jsonl")).stdout)
    write_lines(folder / "tables.jsonl", release.tables)
    write_lines(folder / "pages.jsonl", release.pages)


if __name__ == "__main__":
    freeze(Path(sys.argv[1]).absolute())
