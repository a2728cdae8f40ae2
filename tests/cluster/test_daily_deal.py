from concurrent.futures import ThreadPoolExecutor

from tests.support.client import Visitor, level, play_hand, play_moves


def test_two_processes_draw_one_deal_open_one_table_a_browser_and_count_it_once(cluster):
    one, other = cluster.pair
    tabs = [Visitor(server.url, X_Forwarded_For="203.0.113.77") for server in cluster.pair * 4]
    for number, tab in enumerate(tabs):
        tab.cookies = {"csrftoken": "ab"[number // 4] * 32}  # two browsers, with four tabs each
    with ThreadPoolExecutor(len(tabs)) as threads:
        paths = list(threads.map(lambda tab: tab.post("/daily/", game="briscola").headers["Location"], tabs))
    assert paths == [paths[0]] * 4 + [paths[4]] * 4
    assert cluster.sql("SELECT count(*), count(DISTINCT deal_id) FROM rooms_dailytry") == [(2, 1)]
    assert cluster.sql("SELECT count(*) FROM rooms_listing WHERE visit IN (SELECT key FROM rooms_dailytry)") == [(2,)]

    anna, bruno = tabs[0], tabs[4]
    anna.code, bruno.code = (path.split("/")[2] for path in (paths[0], paths[4]))
    twins = [cluster.connect(anna, server) for server in cluster.pair]
    quitter = [cluster.connect(bruno, server) for server in cluster.pair]
    assert twins[0].snapshot["hand"]["hash"] == quitter[1].snapshot["hand"]["hash"]
    cluster.race(quitter, "resign", hand=1)
    play_moves(twins[:1], 10)
    level(twins)
    end = play_hand(twins[1:])  # while both processes work out the master's moves
    margin = end["count"]["points"][end["you"]] - end["count"]["points"][1 - end["you"]]
    assert cluster.sql("SELECT margin FROM rooms_dailytry WHERE is_over ORDER BY margin") == [(margin,), (None,)]
    for anna.url in (one.url, other.url):
        result = anna.post("/daily/", game="briscola").headers["Location"]
        assert (result, anna.get(result).status) == (f"/daily/{end['setup']['daily']}/briscola/", 200)
