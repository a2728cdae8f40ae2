import random
from collections import Counter
from itertools import combinations

import pytest

from rooms.evenings.pairing import round_robin, swiss
from rooms.evenings.standings import Meeting, standings, wins_of


def decided(meetings, dice):
    return [Meeting(entries, dice.choice(entries)) for entries in meetings]


@pytest.mark.parametrize(("count", "rounds"), [(4, 3), (5, 4), (12, 4), (13, 6), (63, 6)])
def test_a_swiss_tournament_has_no_repeat_and_gives_each_bye_to_one_of_the_last(count, rounds):
    dice, past = random.Random(count), []
    for _ in range(rounds):
        wins, rested = wins_of(past), {each.entries[0] for each in past if len(each.entries) == 1}
        meetings = swiss(range(count), past, dice)
        assert sorted(entry for each in meetings for entry in each) == list(range(count))
        for (bye,) in (each for each in meetings if len(each) == 1 and count > 5):
            assert wins[bye] == min(wins[entry] for entry in range(count) if entry not in rested)
        past += decided(meetings, dice)
    assert set(Counter(each.entries for each in past).values()) == {1}


def test_a_swiss_tournament_pairs_like_scores():
    dice = random.Random(1)
    past = decided(swiss(range(16), [], dice), dice)
    assert all(wins_of(past)[one] == wins_of(past)[other] for one, other in swiss(range(16), past, dice))


def whole_round_robin(founders, latecomers=0):
    past, number = [], 1
    while meetings := round_robin(range(founders + latecomers * (number > 1)), past, founders, number):
        past, number = past + decided(meetings, random.Random(0)), number + 1
    return sorted(each.entries for each in past), number - 1


@pytest.mark.parametrize("count", [2, 3, 4, 7, 12, 15])
def test_a_round_robin_tournament_meets_everyone_once_in_the_fewest_rounds(count):
    assert whole_round_robin(count) == (list(combinations(range(count), 2)), count - 1 + count % 2)


def test_a_latecomer_to_a_round_robin_tournament_meets_everyone():
    assert whole_round_robin(6, latecomers=1)[0] == list(combinations(range(7), 2))


@pytest.mark.parametrize(
    ("meetings", "places"),
    [
        (
            [((0, 1), 0, (11, 10)), ((2, 3), 2, (11, 0)), ((1, 4), 1, (11, 10))],
            [(1, 0), (2, 1), (3, 2), (4, 4), (5, 3)],
        ),
        ([((0, 1), 0, (11, 5)), ((2, 3), 2, (11, 5))], [(1, 0), (1, 2), (3, 1), (3, 3)]),
    ],
)
def test_a_tournaments_ties_are_broken_as_its_page_says(meetings, places):
    assert [row[:2] for row in standings(range(len(places)), [Meeting(*each) for each in meetings])] == places
