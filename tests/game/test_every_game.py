"""What must hold of any game, over seeded random hands."""

import pytest
from msgspec.structs import replace

from game.rules import GAMES
from game.rules.cards import PACK
from game.rules.errors import RefusalError
from game.rules.events import Fact, Play
from game.rules.record import Record, read_records, write_records
from tests.support import leaks
from tests.support.hands import legal, random_hand

SEEDS = range(30)


@pytest.fixture(scope="module", params=GAMES)
def game(request):
    return GAMES[request.param]


@pytest.fixture(scope="module")
def hands(game):
    return [random_hand(game, seed) for seed in SEEDS]


def test_there_are_always_40_distinct_cards(game, hands):
    for _, _, moves, states in hands:
        for number, state in enumerate(states):
            board = state.board
            if hasattr(board, "piles"):
                out = [*board.table, *sum(board.piles, ())]
            else:
                out = [move[:2] for move in moves[:number]]
            out += [packet.top for own in getattr(board, "packets", ()) for packet in own if packet.top]
            assert sorted([*out, *sum(state.zones.values(), ()), *sum(state.hands, ())]) == sorted(PACK)
            assert (board.held, board.stock) == (tuple(map(len, state.hands)), len(state.stock))
            assert all(set(shown) <= set(hand) for shown, hand in zip(board.shown, state.hands, strict=True))


def test_points_add_up(game, hands):
    for _, options, moves, states in hands:
        board = states[-1].board
        count = game.count(board)
        assert len(count.points) == 2
        match game.name:
            case "spizzichino" | "pizzichino" | "tressette":
                assert (len(moves), sum(board.taken), sum(count.points)) == (40, 35, 11 + sum(board.buongiochi))
            case "briscola" | "briscola-pairs":
                assert (len(moves), sum(count.points)) == (40, 120)
            case "scopa" | "scopa-pairs" | "scopone":
                has = {line.name: sum(line.has) for line in count.lines}
                assert len(moves) == 4 * options.get("cards", 9)
                assert (has["cards"], has["coins"], has["settebello"]) == (40, 10, 1)
                assert sum(count.points) == sum(sum(line.points) for line in count.lines)
            case _:
                pytest.fail(f"say here what the points of {game.name} add up to")


def test_a_record_replays_to_the_same_state(game, hands):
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
    for *_, states in hands[:2]:
        for state in states:
            allowed = () if state.board.turn is None else legal(game, state)
            for card in set(PACK) - set(allowed):
                with pytest.raises(RefusalError):
                    game.play(state, card)


def test_an_offer_and_its_play_give_the_parts_of_the_move(game, hands):
    for _, _, moves, states in hands:
        plays = [event for event in states[-1].board.log if isinstance(event, Play)]
        for move, play in zip(moves, plays, strict=True):
            offer = game.offer(game.parse_move(f" {move.lower()} "))
            assert (offer.move, offer.card, offer.takes, offer.call) == (play.move, play.card, play.takes, play.call)
            taking, calling = "x" + "+".join(play.takes) if play.takes else "", f"!{play.call}" if play.call else ""
            assert play.card + taking + calling == move


def test_a_view_names_only_the_cards_that_its_seat_may_know(game, hands):
    leaks.check_names_only_known_cards(game, hands[:15])


def test_rearranging_hidden_cards_never_changes_a_view(game, hands):
    leaks.check_rearranging_changes_no_view(game, hands)


def shows_every_hand(view, state):
    return replace(view, board=replace(view.board, shown=state.hands))


def shows_the_last_hand_as_the_partners(view, state):
    return replace(view, partner=state.hands[-1])


@pytest.mark.parametrize("leak", [shows_every_hand, shows_the_last_hand_as_the_partners])
@pytest.mark.parametrize("check", [leaks.check_names_only_known_cards, leaks.check_rearranging_changes_no_view])
def test_the_leak_tests_fail_when_a_view_has_a_hidden_hand(game, hands, check, leak):
    class Leaky(type(game)):
        def view(self, state, seat):
            return leak(super().view(state, seat), state)

    with pytest.raises(AssertionError, match="a leak to seat"):
        check(Leaky(), hands)
