import random
from itertools import islice

import pytest
from msgspec.structs import astuple, replace

from bot.arena.duel import decks
from bot.coach import advice, pots
from bot.coach.review import MARKED, Reviewer
from bot.engine import Position
from bot.engine.assessment import Estimate
from bot.engine.levels import choose
from game.rules import GAMES
from game.rules.cards import PACK
from game.rules.errors import RefusalError
from game.rules.record import Record
from tests.bot.coach import positions as known
from tests.bot.playing import position_in, positions, random_record, states
from tests.support.games import COACHED


def review_of(record, seat):
    return Reviewer(record, seat, (0, 0), GAMES[record.game].default_target).review()


def rearranged(record, dice):
    """The same moves from a deck in which the cards that the seat on turn has not seen lie otherwise."""
    game, (*_, state) = GAMES[record.game], record.states()
    view = game.view(state, state.board.turn)
    others = [hand for seat, hand in enumerate(state.hands) if seat != view.seat]
    known = {*view.partner, *view.board.face_up}.union(*view.board.shown)
    hidden = [card for cards in (*others, *state.zones.values()) for card in cards if card not in known]
    for _ in range(200):
        moved = dice.sample(hidden, 6)
        swaps = dict(zip(moved, dice.sample(moved, len(moved)), strict=True))
        other = replace(record, deck=tuple(swaps.get(card, card) for card in record.deck))
        try:
            *_, changed = other.states()
        except RefusalError:
            continue
        if changed.board == state.board and changed.hands != state.hands:
            return other, changed
    raise AssertionError("no other deal fits")


@pytest.mark.parametrize("name", COACHED)
def test_rearranging_unseen_cards_changes_no_hint_and_no_judgement(name):
    record, dice = random_record(name, 1), random.Random(1)
    for played in (0, 3, 6):
        before = replace(record, moves=record.moves[:played])
        (*_, state), (other, changed) = before.states(), rearranged(before, dice)
        assert advice.hint(position_in(name, changed)) == advice.hint(position_in(name, state))
        one, two = (
            review_of(replace(each, moves=record.moves[: played + 1]), state.board.turn).steps[-1]
            for each in (record, other)
        )
        assert (one.verdict, one.expected) == (two.verdict, two.expected)


@pytest.mark.parametrize("name", COACHED)
def test_a_hint_is_the_masters_move_and_a_review_never_blames_it(name):
    game, given, score = GAMES[name], [], (1, 0)
    for deck in islice(decks(game, "hints"), 1):
        state, moves = game.deal(deck, game.default_options), []
        while (seat := state.board.turn) is not None:
            position = Position(name, game.view(state, seat), score, game.default_target)
            given.append(hint := advice.hint(position))
            assert hint.rival not in (hint.move, *hint.equals)
            assert (hint.rival is None) == (hint.choice in ("forced", "equal"))
            assert hint.move == choose(position, "master")
            assert game.seats > 2 or (hint.solved is None) == any(state.zones.values()) or name == "pizzichino"
            state = game.play(state, hint.move)
            moves.append(hint.move)
    lessons = [hint.lesson for hint in given if hint.rival]
    assert sum(bool(lesson.principle or lesson.objection) for lesson in lessons) > 0.75 * len(lessons)
    record = Record(game=name, options=game.default_options, deck=deck, moves=tuple(moves))
    verdicts = [step.verdict for step in Reviewer(record, 0, score, game.default_target).steps()]
    assert [each for each in verdicts if each.best != each.played or each.cost or each.grade == "mistake"] == []


def best_endings(game, state):
    """Every final score that best play by both can lead to, found by trying every move."""
    if (seat := state.board.turn) is None:
        return {game.count(state.board).points}
    options = [best_endings(game, game.play(state, move)) for move in game.legal(game.view(state, seat))]
    lead = max(points[seat] - points[1 - seat] for points in set().union(*options))
    return {points for points in set().union(*options) if points[seat] - points[1 - seat] == lead}


@pytest.mark.parametrize("name", ["spizzichino", "scopa", "briscola"])
def test_what_is_said_of_a_solved_ending_is_what_the_scores_do(name):
    game, losses = GAMES[name], []
    for state in (state for seed in range(40) for state in list(states(name, seed))[-6:-1]):
        position, me = position_in(name, state), state.board.turn
        endings = {move: best_endings(game, game.play(state, move)) for move in game.legal(position.view)}
        leads = {move: points[me] - points[1 - me] for move, (points, *_) in endings.items()}
        hint = advice.hint(position)
        assert hint.solved == leads[hint.move] == max(leads.values())
        assert hint.choice == ("forced" if len(leads) == 1 else "equal" if len({*leads.values()}) == 1 else "matters")
        for move in (move for move in leads if leads[move] < hint.solved):
            verdict = advice.verdict(position, move)
            changes = {(a[me] - b[me], b[1 - me] - a[1 - me]) for a in endings[hint.move] for b in endings[move]}
            assert verdict.grade == "mistake"
            assert (verdict.loss, verdict.cost - verdict.loss) in changes
            losses.append(verdict.loss / verdict.cost)
    assert len(losses) > 20
    assert (set(losses) == {0.5}) == (name != "scopa")


def test_giving_up_the_last_trick_costs_its_one_point():
    verdict = advice.verdict(position_in(*known.LAST_TRICK), "3S")
    assert (verdict.loss, verdict.cost, verdict.fault.code) == (1, 2, "last_trick_lost")


def test_a_scopa_given_away_adds_to_the_pot_and_so_is_not_all_her_own_loss():
    game = GAMES["scopa"]
    top = ("KS", "4H", "2C", "5H", "5C", "QD", "AD", "2S", "3S", "KH")
    state = game.deal((*top, *(card for card in PACK if card not in top)), game.default_options)
    # Taking with the 4 leaves too much to sweep. Taking the king leaves 6, which any of four unseen cards sweeps.
    assert pots.scopa(position_in("scopa", state), "4HxAD+3S", "KSxKH") < -0.1


@pytest.mark.parametrize(
    ("gaps", "error", "exact", "grade"),
    [
        ((0, 9), 0.5, False, "sound"),
        ((9, 9), 0.5, False, "mistake"),
        ((1, 2), 0.1, False, "close"),
        ((2, 9), 0.1, False, "close"),
        ((9, 9), 6, False, "close"),
        ((2, 2), 0, True, "mistake"),
    ],
)
def test_only_a_clear_difference_is_remarked_on(gaps, error, exact, grade):
    position = position_in("briscola", next(states("briscola", 0)))
    moves = position.view.hand
    estimates = {move: Estimate(5 - gap, error, exact) for move, gap in zip(moves, (0, *gaps), strict=True)}
    verdict = advice.judge(position, moves[1], estimates)
    assert (verdict.grade, verdict.best, verdict.cost) == (grade, moves[0], gaps[0])
    assert advice.judge(position, moves[0], {moves[0]: estimates[moves[0]]}).grade == "forced"


def test_a_scopa_move_that_risks_the_match_is_a_mistake_even_at_no_cost_in_margin():
    view = GAMES["scopa"].view(list(states("scopa", 206))[30], 0)

    def advised(score):
        position = Position("scopa", view, score, 11)
        verdicts = [advice.verdict(position, move) for move in ("3H", "4Dx4S")]
        assert [verdict.cost for verdict in verdicts] == [0, 0]
        return advice.hint(position).for_match, sorted((verdict.grade, verdict.for_match) for verdict in verdicts)

    assert advised((0, 0)) == (False, [("sound", False), ("sound", False)])
    assert advised((9, 1)) == (True, [("mistake", True), ("sound", False)])


@pytest.mark.parametrize(("name", "seat"), [("spizzichino", 0), ("scopa", 1), ("briscola", 1)])
def test_a_review_accounts_for_the_result_and_proves_its_exact_lines(name, seat):
    game, record = GAMES[name], random_record(name, 3)
    review, positions = review_of(record, seat), list(record.states())
    margin = review.points[seat] - review.points[1 - seat]
    ledger = review.ledger
    assert ledger.own_play < ledger.partner_play == 0 < ledger.other_play
    assert tuple(event for frame in review.frames for event in frame.board.log) == positions[-1].board.log

    mistakes = {
        at: step for at, step in enumerate(review.steps) if (step.seat, step.verdict.grade) == (seat, "mistake")
    }
    costs = sorted((step.verdict.cost for step in mistakes.values()), reverse=True)
    assert [mistakes[at].verdict.cost for at in review.costliest] == costs[:MARKED] != []
    for at, step in mistakes.items():
        assert (step.hindsight is not None) == (at in review.costliest and not step.verdict.exact)
        if step.line:
            *_, end = replace(record, moves=(*record.moves[:at], *step.line.moves)).states()
            points = game.count(end.board).points
            assert points == step.line.points
            assert not step.verdict.exact or points[seat] - points[1 - seat] == step.expected

    # Once nothing is hidden, mistakes alone explain how the result differs from the forecast.
    first = next(at for at, step in enumerate(review.steps) if step.verdict.exact and step.seat == seat)
    lost = sum(step.verdict.cost * (1 if step.seat == seat else -1) for step in review.steps[first:])
    assert (review.steps[first].expected - lost, review.steps[first].doubt) == (margin, 0)


@pytest.mark.parametrize("name", ["pizzichino", "tressette", "scopone", "scopa-pairs", "briscola-pairs"])
def test_a_review_values_every_move_and_charges_each_loss_to_its_player(name):
    game, record = GAMES[name], random_record(name, 3)
    seat = game.seats - 1
    review, lost = review_of(record, seat), [0] * 4
    for step, state in zip(review.steps, record.states(), strict=False):
        values = {value.move: value for value in step.values}
        played = values[step.verdict.played]
        assert set(values) == set(game.legal(game.view(state, step.seat)))
        assert (played.cost, played.is_mistake) == (step.verdict.cost, step.verdict.grade == "mistake")
        assert values[step.verdict.best].cost == 0
        lost[(step.seat - seat) % game.seats] += played.cost
    assert astuple(review.ledger) == pytest.approx((-lost[0], -lost[2], lost[1] + lost[3]))
    assert review.costliest
    for at in review.costliest:
        *_, end = replace(record, moves=(*record.moves[:at], *review.steps[at].line.moves)).states()
        assert game.count(end.board).points == review.steps[at].line.points


def test_equal_cards_are_called_equal_and_the_rival_is_the_most_tempting_of_the_rest(monkeypatch):
    position = position_in("briscola", known.dealt("briscola", "4C 5C 2H  KS 4D 5D  7H", ""))
    estimates = {"4C": Estimate(0, 0, False), "5C": Estimate(0, 0, False), "2H": Estimate(-9, 0, False)}
    monkeypatch.setattr(advice, "assess", lambda _: estimates)
    hint = advice.hint(position)
    assert (hint.equals, hint.rival, hint.choice) == (("5C",), "2H", "matters")
    # The principle already says why the trump is kept, so no objection says it again.
    assert (hint.lesson.principle.code, hint.lesson.principle.kept) == ("trump_waits", ("2H",))
    assert hint.lesson.objection is None
    estimates["2H"] = estimates["5C"]
    assert (advice.hint(position).choice, advice.hint(position).rival) == ("equal", None)


@pytest.mark.parametrize("name", ["spizzichino", "briscola", "scopone"])
def test_a_stale_principle_gives_way_to_another_or_is_marked_as_a_repeat(name):
    for position in positions(name, 0)[:8]:
        first = advice.hint(position)
        stale = {reason.code for reason in (first.lesson.principle, first.lesson.objection) if reason}
        again = advice.hint(position, stale)
        assert not first.is_repeat
        assert again.is_repeat == (again.lesson.principle is not None and again.lesson.principle.code in stale)


def test_a_hand_that_was_given_up_has_no_result():
    record = random_record("scopa", 0)
    review = review_of(replace(record, moves=record.moves[:1]), 1)
    assert (review.points, review.steps[0].expected, len(review.frames)) == (None, None, 2)
