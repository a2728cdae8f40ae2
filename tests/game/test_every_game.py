"""What must hold of any game, over seeded random hands."""

import random
import re

import msgspec
import pytest

from game.rules import GAMES
from game.rules.cards import PACK, card_of
from game.rules.errors import RefusalError
from game.rules.events import Fact, Play
from game.rules.record import Record, read_records, write_records
from tests.support.hands import legal, random_hand
from tests.support.quartet import Quartet

SEEDS = range(60)


@pytest.fixture(scope="module", params=[*GAMES.values(), Quartet()], ids=lambda game: game.name)
def game(request):
    return request.param


@pytest.fixture(scope="module")
def hands(game):
    return [random_hand(game, seed) for seed in SEEDS]


def test_there_are_always_40_distinct_cards(game, hands):
    for _, _, moves, states in hands:
        for number, state in enumerate(states):
            board = state.board
            if hasattr(board, "piles"):
                out = [*board.table, *(card for pile in board.piles for card in pile)]
            else:
                out = list(moves[:number])
            assert sorted([*out, *state.stock, *(card for hand in state.hands for card in hand)]) == sorted(PACK)
            assert board.held == tuple(map(len, state.hands))
            assert all(set(shown) <= set(hand) for shown, hand in zip(board.shown, state.hands, strict=True))


def test_points_add_up(game, hands):
    for _, _, moves, states in hands:
        board = states[-1].board
        count = game.count(board)
        match game.name:
            case "spizzichino":
                assert (len(moves), sum(board.taken), sum(count.points)) == (40, 35, 11 + sum(board.buongiochi))
            case "briscola":
                assert (len(moves), sum(count.points)) == (40, 120)
            case "scopa":
                has = {line.name: sum(line.has) for line in count.lines}
                assert (len(moves), has["cards"], has["coins"], has["settebello"]) == (36, 40, 10, 1)
                assert sum(count.points) == sum(sum(line.points) for line in count.lines)
            case "quartet":
                assert sum(count.points) == 8
            case _:
                pytest.fail(f"say here what the points of {game.name} add up to")


def test_a_record_replays_to_the_same_state(game, hands, monkeypatch):
    monkeypatch.setitem(GAMES, game.name, game)
    records = [Record(game=game.name, options=options, deck=deck, moves=moves) for deck, options, moves, _ in hands]
    assert list(read_records(write_records(records))) == [
        (record, states[-1]) for record, (*_, states) in zip(records, hands, strict=True)
    ]


def test_a_board_follows_from_public_facts_alone(game, hands):
    for _, options, _, states in hands:
        end = states[-1].board
        board = game.opening(end.face_up, options)
        for fact in (event for event in end.log if isinstance(event, Fact)):
            board = game.observe(board, fact)
        assert board == end


def test_only_legal_moves_are_played(game, hands):
    for *_, states in hands[:5]:
        for state in states:
            allowed = () if state.board.turn is None else legal(game, state)
            for card in set(PACK) - set(allowed):
                with pytest.raises(RefusalError):
                    game.play(state, card)


def named_in(view):
    return set(re.findall(r"[A2-7JQK][SCHD]", msgspec.json.encode(view).decode()))


def test_a_view_names_no_card_that_was_not_held_played_turned_up_or_shown(game, hands):
    for _, _, moves, states in hands:
        for number, state in enumerate(states):
            public = {*map(card_of, moves[:number]), *state.board.face_up, *sum(state.board.shown, ())}
            assert named_in(game.view(state, None)) <= public
            for seat, hand in enumerate(state.hands):
                assert named_in(game.view(state, seat)) <= public | set(hand)


def test_rearranging_unseen_cards_never_changes_a_view(game, hands):
    """The deck itself is rearranged and replayed. Some decks cannot give the same public play, and are passed over."""
    chance, compared = random.Random(0), 0
    for deck, options, moves, states in hands:
        for number in chance.sample(range(len(moves)), 6):
            seat = chance.randrange(game.seats)
            view = game.view(states[number], seat)
            unseen = [card for card in deck if card not in named_in(view)]
            swaps = dict(zip(unseen, chance.sample(unseen, len(unseen)), strict=True))
            state = game.deal(tuple(swaps.get(card, card) for card in deck), options)
            try:
                for move in moves[:number]:
                    state = game.play(state, move)
            except RefusalError:
                continue
            if news(state.board) == news(view.board):
                assert game.view(state, seat) == view
                compared += state != states[number]
    assert compared > len(hands)


def news(board):
    return [event for event in board.log if isinstance(event, Fact) and not isinstance(event, Play)]
