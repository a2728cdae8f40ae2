import re
from fractions import Fraction

import pytest
from django.utils import translation

from game.rules import GAMES
from game.rules.events import Declare, Play, Sweep, Trick
from game.rules.scopa import SETTEBELLO
from game.rules.spizzichino import ThirdsGame
from spizzichino_site.lessons.catalog import LESSONS
from spizzichino_site.lessons.positions import Position, after, shown
from spizzichino_site.lessons.steps import OTHERS

STEPS = [
    pytest.param(GAMES[name], step, id=f"{name}-{number}")
    for name, lesson in LESSONS.items()
    for number, step in enumerate(lesson.steps, start=1)
]
WINNERS = {
    "you": r"\bYou (win|capture|score)\b|\b(Vinci|Catturi|Segni)\b",
    "partner": r"Your partner (wins|captures)|Il tuo compagno (vince|cattura)",
    "them": r"The computer (wins|scores)|They (win|score)|Il computer (vince|segna)|(Vincono|Segnano) loro",
}
POINTS = r"(?=[\d⅓⅔])(\d*)([⅓⅔]?) (?:of a |di )?(?:point|punt)"


def gains(game, events):
    """Who won something in these events, and the points that it is sure to bring."""
    for event in events:
        if isinstance(event, Trick):
            yield event.seat, Fraction(event.worth, 3 if isinstance(game, ThirdsGame) else 1)
        elif isinstance(event, Declare):
            yield event.seat, len(event.cards)
        elif isinstance(event, Sweep):
            yield event.seat, 1
        elif isinstance(event, Play) and event.takes:
            yield event.seat, int(SETTEBELLO in (event.card, *event.takes))


def in_both_languages(text):
    with translation.override("it"):
        italian = str(text)
    with translation.override("en"):
        return str(text), italian


def test_every_game_has_a_lesson_of_the_right_length():
    assert sorted(LESSONS) == sorted(GAMES)
    for lesson in LESSONS.values():
        assert len(lesson.steps) in ((2, 3) if lesson.builds_on else (5, 6))
        assert not lesson.builds_on or not LESSONS[lesson.builds_on].builds_on


@pytest.mark.parametrize(("game", "step"), STEPS)
def test_what_a_lesson_says_of_each_move_is_what_the_rules_do(game, step):
    hand = step.position.hand(game, 1)
    you, legal = hand.state.board.turn, shown(hand).legal
    assert {step.answer_to(move) for move in legal} == set(step.answers)
    assert {move for answer in step.answers for move in answer.moves.split()} <= {*legal, OTHERS}
    assert any(answer.is_right for answer in step.answers)
    for move in legal:
        answer = step.answer_to(move)
        events = after(hand, f"{move} {answer.then}").state.board.log[len(hand.state.board.log) :]
        won = list(gains(game, events))
        seat = won[-1][0] if won else None
        winner = "you" if seat == you else "partner" if seat == game.partner_of(you) else "them"
        points = sum(worth for each, worth in won if each == seat)
        assert not any(worth for each, worth in won if each != seat)
        for text in in_both_languages(answer.text):
            named = [who for who, words in WINNERS.items() if re.search(words, text)]
            is_passed_over = not named and not points and not any(isinstance(event, Trick) for event in events)
            assert is_passed_over or (won and named == [winner]), (move, text)
            for whole, thirds in re.findall(POINTS, text):
                assert int(whole or 0) + Fraction(" ⅓⅔".index(thirds or " "), 3) == points, (move, text)


@pytest.mark.parametrize(("game", "step"), STEPS)
def test_a_lesson_names_only_cards_in_sight(game, step):
    hand = step.position.hand(game, 1)
    start = shown(hand)
    views = [(step.task, start.view)]
    for move in start.legal:
        answer = step.answer_to(move)
        views.append((answer.text, (start.view, shown(after(hand, f"{move} {answer.then}")).view)))
    for text, view in views:
        english, italian = (sorted(re.findall(r"\{(\w+)\}", each)) for each in in_both_languages(text))
        assert english == italian
        assert all(repr(code) in repr(view) if len(code) == 2 else code in "SCHDJQK" for code in english), text


@pytest.mark.parametrize("lesson", LESSONS.values(), ids=LESSONS)
def test_a_lesson_speaks_two_sentences_at_a_time(lesson):
    answers = [answer.text for step in lesson.steps for answer in step.answers]
    for text in (lesson.aim, lesson.parting, *(step.task for step in lesson.steps), *answers):
        english, italian = in_both_languages(text)
        assert english != italian
        assert all(len(re.findall(r"[.!?](?: |$)", each)) in (1, 2) for each in (english, italian)), english


def test_a_lesson_position_with_a_card_twice_is_refused():
    with pytest.raises(ValueError, match="named twice"):
        Position(("AH", "AH")).deck(GAMES["briscola"])
