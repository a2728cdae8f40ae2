import subprocess
import sys

import pytest

from tests.support.client import Visitor, full_room, play_match
from tests.support.cluster import failure

FIRST_LEGAL = "import json, sys\nfor line in sys.stdin: print(json.loads(line)['legal'][0], flush=True)"


@pytest.mark.parametrize(("game", "target"), [("pizzichino", 21), ("briscola-pairs", 1)])
def test_an_engine_plays_a_match_in_a_room_and_is_marked_as_a_program(server, tmp_path, game, target):
    (tmp_path / "engine.py").write_text(FIRST_LEGAL)
    people = [Visitor(server.url).open_room(game=game, target=target)]
    code = people[0].code
    people += [Visitor(server.url).sit(code) for _ in range(2 * (game != "pizzichino"))]
    command = [*server.command, "sit", f"{server.url}/t/{code}/", f"cmd:{sys.executable} {tmp_path / 'engine.py'}"]
    with subprocess.Popen(command, env=server.env, stdout=subprocess.PIPE, text=True) as program:
        assert program.stdout.readline() == "Seated.\n"
        end = play_match([each.connect() for each in people])
        result = program.stdout.read()
    [seat] = [seat for seat, player in enumerate(end["players"]) if player["program"]]
    assert (program.returncode, result.startswith("Won")) == (0, end["match"]["winner"] == seat % 2)


def test_it_says_why_it_cannot_sit(server):
    full, free = full_room(server.url)[0], Visitor(server.url).open_room()
    for link, player, cause in [
        ("nonsense", "random", "not a room's link"),
        (f"{server.url}/t/{full.code}/", "random", "the table is full"),
        (f"{server.url}/t/{free.code}/", "cmd:/no/such/engine", "could not be started"),
    ]:
        assert cause in failure(server.manage("sit", link, player))
    assert Visitor(server.url).door(free.code) == "invite"
