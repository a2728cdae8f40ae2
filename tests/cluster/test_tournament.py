from collections import Counter, defaultdict
from concurrent.futures import ThreadPoolExecutor

from tests.support.client import play_match, play_moves
from tests.support.club import Organiser


def test_a_tournament_of_twelve_goes_through_three_rounds_on_two_processes_with_a_kill(cluster):
    one, other = cluster.pair
    organiser = Organiser(one.url, X_Forwarded_For="203.0.113.12").make(game="briscola", target=1, rounds=3)
    members, won = organiser.gather(12, [one.url, other.url]), Counter()
    organiser.do("start")

    def finish(pair):
        seats = [member.connect() for member in pair]
        end = play_match(seats)
        for seat in seats:
            seat.close()
        return end["players"][end["match"]["winner"]]["name"]

    with ThreadPoolExecutor(12) as threads:
        for number in range(1, 4):
            tables = defaultdict(list)
            for member, code in zip(members, threads.map(lambda member: member.table(), members), strict=True):
                tables[code].append(member)
            assert [len(pair) for pair in tables.values()] == [2] * 6
            if number == 2:
                list(threads.map(lambda pair: play_moves([each.connect() for each in pair], 39), tables.values()))
                other.kill()
                other.start()
            won.update(threads.map(finish, tables.values()))

    assert [member.table() for member in members] == [None] * 12
    results = organiser.download("results")
    assert len({frozenset((each["home"], each["away"])) for each in results}) == len(results) == 18
    assert +Counter({row["name"]: int(row["wins"]) for row in organiser.download("standings")}) == won
