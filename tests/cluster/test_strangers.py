from collections import Counter
from concurrent.futures import ThreadPoolExecutor

from tests.support.strangers import Stranger

ARRIVALS = 200


def test_two_hundred_strangers_at_once_are_each_seated_once_and_never_with_a_leaver(cluster):
    def arrive(number):
        server = cluster.pair[number % 2]
        stranger = Stranger(server.url, X_Forwarded_For=f"198.51.100.{number}")
        stranger.cookies["csrftoken"] = "a" * 32
        stranger.join("scopa" if number < ARRIVALS / 2 or number >= ARRIVALS else "scopone")
        if number >= ARRIVALS:
            return stranger.post("/queue/leave").status and stranger.socket(path="/queue/socket").close_code()
        return stranger.wait(cluster.pair[number // 2 % 2].url).go_to_table()

    with ThreadPoolExecutor(ARRIVALS + 20) as threads:
        results = list(threads.map(arrive, range(ARRIVALS + 20)))
    assert set(results[ARRIVALS:]) == {4403}
    strangers = results[:ARRIVALS]
    assert Counter(Counter(each.code for each in strangers).values()) == {2: 50, 4: 25}
    assert {each.door() for each in strangers} == {"table"}
    assert len({each.cookies["seat"] for each in strangers}) == ARRIVALS
