"""Who meets whom in the next round. Nothing here touches Django."""

import random
from collections import Counter
from collections.abc import Mapping, Sequence
from itertools import combinations

from rooms.evenings.standings import Meeting, wins_of

Pair = tuple[int, int]

_BYE = -1


def swiss(entries: Sequence[int], past: Sequence[Meeting], dice: random.Random) -> list[tuple[int, ...]]:
    """In order of weight: no second bye while another has had none, no repeat, a bye for the last, and level scores."""
    wins, met = wins_of(past), Counter(tuple(sorted(meeting.entries)) for meeting in past)
    costs = {
        (one, other): 10**7 * met[one, other] + 100 * (wins[one] - wins[other]) ** 2 + dice.randrange(3)
        for one, other in combinations(sorted(entries), 2)
    }
    if len(entries) % 2:
        costs |= {(_BYE, entry): 10**9 * met[entry,] + 10**5 * wins[entry] + dice.randrange(3) for entry in entries}
    pairs = sorted(_cheapest(costs), key=lambda pair: (_BYE in pair, -wins[pair[0]] - wins[pair[1]], pair))
    return [tuple(entry for entry in pair if entry != _BYE) for pair in pairs]


def round_robin(entries: Sequence[int], past: Sequence[Meeting], founders: int, number: int) -> list[tuple[int, ...]]:
    """As many as possible of the meetings still owed, or none once everyone has met. Whoever is left over rests.

    The entries numbered below `founders` keep to the usual timetable for round `number`, which wastes no round.
    Latecomers fill the gaps.
    """
    met = {tuple(sorted(meeting.entries)) for meeting in past}
    last = founders - 1 + founders % 2

    def is_timetabled(one: int, other: int) -> bool:
        return other < founders and (one + (one if other == last else other) - number) % max(1, last) == 0

    owed = (pair for pair in combinations(sorted(entries), 2) if pair not in met)
    return sorted(_cheapest({pair: int(not is_timetabled(*pair)) for pair in owed}))


def _cheapest(costs: Mapping[Pair, int]) -> list[Pair]:
    """The most pairs that share no entry, and of those the ones that cost least."""
    import networkx  # here, since it is slow to import and most sites hold no evening

    graph: networkx.Graph[int] = networkx.Graph()
    graph.add_weighted_edges_from((*pair, cost) for pair, cost in costs.items())
    return [(min(pair), max(pair)) for pair in networkx.min_weight_matching(graph)]
