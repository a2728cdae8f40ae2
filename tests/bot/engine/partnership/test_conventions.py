from itertools import islice

import pytest

from bot.arena.duel import decks
from bot.engine import LEVELS
from bot.engine.levels import choose
from game.rules import GAMES
from game.rules.cards import PACK, rank_of, suit_of
from game.rules.scopa import value_of
from tests.bot.engine.partnership.scenes import scene
from tests.bot.playing import position_in, positions

club_and_master = pytest.mark.parametrize("level", ["club", "master"])


def tressette(hand, moves="", level="club", **options):
    return choose(scene("tressette", hand, moves, buongiochi=False, **options), level)


def test_the_first_lead_is_from_the_longest_suit():
    assert suit_of(tressette("KS QS 7S 5S 4S 3H 6C 5C JD 4D")) == "S"


def test_the_3_is_led_from_the_3_and_2():
    assert tressette("3S 2S 7S 5S KH 6H 6C 5C JD 4D") == "3S!striscio"


@pytest.mark.parametrize("honour", ["2S", "3S"])
def test_the_ace_and_an_honour_ask_for_the_other_with_a_busso(honour):
    hand = f"{honour} AS QS 5S KH 6H 6C 5C JD 4D"
    assert tressette(hand) == "QS!busso"
    assert tressette(hand, calls=False) == "QS"


@pytest.mark.parametrize("level", LEVELS)
def test_a_busso_gets_the_best_card(level):
    assert tressette("3S KS 4S KH 6H 6C 5C 4C JD 4D", "QS!busso 6S", level) == "3S"


def test_the_master_answers_nearly_every_busso_that_it_can_win():
    game, answers = GAMES["tressette"], []
    for deck in islice(decks(game, "busso"), 300):
        state = game.deal(deck, game.default_options)
        lead = choose(position_in("tressette", state), "club")
        if lead.endswith("!busso"):
            state = game.play(state, lead)
            position = position_in("tressette", game.play(state, game.legal(game.view(state, 1))[0]))
            honours = {rank + suit_of(lead[:2]) for rank in "32"}.intersection(position.view.hand)
            if honours and "3" + suit_of(lead[:2]) not in position.view.board.trick:
                answers.append(choose(position, "master") in honours)
    assert len(answers) > 10
    assert sum(answers) >= 0.9 * len(answers)


@club_and_master
def test_a_busso_is_led_back(level):
    assert tressette("KS 4S KH 6H 6C 5C 4C JD 4D", "QS!busso 6S 3S 7S", level)[:2] == "KS"


@club_and_master
def test_an_ace_goes_on_a_trick_that_the_partner_is_sure_of(level):
    assert tressette("AS 4S KH 6H 7C 6C 5C 4C JD 4D", "3S 6S", level) == "AS"


@club_and_master
def test_a_2_keeps_its_guard(level):
    assert tressette("2H 4H KC 7C 6C 5C QD JD 7D 4D", "3S", level) not in ("2H", "4H")


@pytest.mark.parametrize(("level", "hands"), [("club", 40), ("master", 15)])
def test_calls_are_true_and_each_kind_is_made(level, hands):
    game, made = GAMES["tressette"], set()
    for seed in range(hands):
        for position in positions("tressette", seed, game.default_options):
            if position.view.board.trick:
                continue
            offer = game.offer(choose(position, level))
            ranks = {rank_of(card) for card in position.view.hand if suit_of(card) == suit_of(offer.card)}
            is_true = {
                "busso": "A" in ranks and ranks & {"2", "3"},
                "volo": len(ranks) == 1,
                "striscio": len(ranks) > 1,
            }
            assert not offer.call or is_true[offer.call]
            made.add(offer.call)
    assert made == {None, "busso", "volo", "striscio"}


@club_and_master
def test_an_empty_table_is_opened_with_the_rank_held_most_but_never_a_7(level):
    assert rank_of(choose(scene("scopone", "7S 7H 7C 4S 4H AS 2H 5C JD KS", cards=10), level)) == "4"


@club_and_master
def test_no_total_is_left_for_the_next_seat_to_sweep(level):
    position = scene("scopone", "KS 2H 2C 6S 6H QS QH JS JH", face_up="KH AS 3C AH")
    assert choose(position, level) != "KSxKH"


def test_the_dealers_side_keeps_ranks_paired_more_than_the_other_side_does():
    game, sums = GAMES["scopone"], ([], [])
    for seed in range(150):
        for position in positions("scopone", seed, game.default_options):
            view = position.view
            taken = [value_of(card) for pile in view.board.piles for card in pile]
            sizes = {len(game.offer(move).takes) for move in game.legal(view)}
            if 1 in sizes and max(sizes) > 1 and not any(taken.count(value_of(card)) % 2 for card in PACK):
                sums[view.seat % 2].append(len(game.offer(choose(position, "club")).takes) > 1)
    others, dealers = (sum(side) / len(side) for side in sums)
    assert others > dealers + 0.15


@pytest.mark.parametrize("level", LEVELS)
def test_points_go_on_a_briscola_trick_that_the_partner_has_won(level):
    assert choose(scene("briscola-pairs", "3D 4C 5H", "4S KH 6S", face_up="7H"), level) == "3D"


@club_and_master
def test_a_briscola_trump_is_spent_on_a_rich_trick_and_not_on_an_empty_one(level):
    assert choose(scene("briscola-pairs", "KH 4C 5D", "AS 4S KS", face_up="7H"), level) == "KH"
    assert choose(scene("briscola-pairs", "KH 4C 5D", "7S 4S 5S", face_up="7H"), level) != "KH"
