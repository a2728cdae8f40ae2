import pytest

from game import store

pytestmark = pytest.mark.django_db(transaction=True)


def append(log, length, texts, at):
    store.insert([store.Row(log, number, at, text) for number, text in enumerate(texts, length + 1)])


def bodies(log, after=0):
    return [entry.body for entry in store.read(log, after)]


def test_of_two_writers_that_expect_the_same_length_one_wins_whole():
    log = store.create()
    append(log, 0, ["a", "b"], 1.0)
    with pytest.raises(store.ConflictError):
        append(log, 1, ["x", "y"], 2.0)
    append(log, 2, ["c"], 3.0)
    assert (bodies(log), bodies(log, after=2)) == (["a", "b", "c"], ["c"])


def test_a_deleted_log_takes_nothing_more():
    log = store.create()
    append(log, 0, ["a"], 1.0)
    store.delete([log])
    with pytest.raises(store.ConflictError):
        append(log, 1, ["b"], 2.0)
    assert bodies(log) == []
    assert store.create() != log


def test_finding_the_logs_that_have_grown_among_many():
    short, long = store.create(), store.create()
    append(short, 0, ["a"], 1.0)
    append(long, 0, ["a", "b"], 1.0)
    assert store.longer_than(dict.fromkeys(range(long + 1500, 0, -1), 1)) == {long}
