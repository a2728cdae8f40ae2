"""What one table keeps of its visitors' requests is bounded."""

import pytest
from msgspec.structs import replace

from game.rules.errors import RefusalError
from rooms.table import messages
from rooms.table.decisions import phrases, play, seating
from tests.rooms.table.tables import Bench


def test_only_the_last_eight_requests_to_be_let_in_are_kept():
    bench = Bench()
    for number in range(20):
        bench.do(seating.knock, 1, f"asker {number}")
    assert [knock.key for knock in bench.table.knocks] == [f"asker {number}" for number in range(12, 20)]


def test_five_phrases_wait_for_someone_who_is_away():
    bench = Bench()
    stored = [bench.do(phrases.keep, 0, "hello", present=[0]) for _ in range(9)]
    assert (sum(map(len, stored)), len(bench.seen(1).missed)) == (5, 5)


def test_new_links_to_watch_cannot_grow_a_log_without_end():
    bench = Bench()
    while bench.table.revision < 600:
        bench.do(seating.unwatch, 0, messages.Unwatch(bench.table.watch_path))
    with pytest.raises(RefusalError, match="too many requests"):
        bench.do(seating.unwatch, 0, messages.Unwatch(bench.table.watch_path))
    assert bench.play().table.hand.is_counted


def test_a_table_deals_a_thousand_hands():
    bench = Bench(level="club", coach=True, target=3).play(4)
    bench.table = replace(bench.table, hands_dealt=1000)
    with pytest.raises(RefusalError, match="1000 hands"):
        bench.do(play.take_back, 0, messages.TakeBack(bench.hand, bench.table.hand.seat_of(0)))
    with pytest.raises(RefusalError, match="1000 hands"):
        bench.play().next_hand()
