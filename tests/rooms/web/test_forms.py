import pytest

from game.rules import GAMES
from rooms.web.errors import ProblemError
from rooms.web.forms import read_name, read_setup


@pytest.mark.parametrize(
    "typed", ["\u200b\u200d", "\u3164", "\u2800 \u2800", "\ufe0f\u034f", "\u00ad\u2060\ufeff", "\uffa0\U000e0041"]
)
def test_a_name_that_would_show_as_nothing_is_no_name(typed):
    assert read_name({"name": typed}) == ""


@pytest.mark.parametrize("typed", ["Niccolò", "\U0001f469\u200d\U0001f373", "\u2764\ufe0f", "李", "علی\u200cرضا", "?"])
def test_a_name_in_any_script_is_kept_whole(typed):
    assert read_name({"name": typed}) == typed


def test_options_are_read_as_their_game_declares_them():
    options = read_setup({"game": "scopone", "cards": "10", "napola": "on"}, is_room=True).options
    assert options == {"cards": 10, "napola": True, "re_bello": False, "fewest_cards": False}


@pytest.mark.parametrize("fields", [{"cards": "8"}, {"cards": "on"}, {"napola": "1"}, {"level": "master"}])
def test_a_value_or_level_that_the_game_lacks_is_refused(fields, monkeypatch):
    monkeypatch.setattr(type(GAMES["scopone"]), "levels", ("club",))
    with pytest.raises(ProblemError):
        read_setup({"game": "scopone"} | fields, is_room=False)


@pytest.mark.parametrize("is_room", [True, False])
@pytest.mark.parametrize("name", GAMES)
def test_the_coach_is_on_only_in_a_game_that_has_one(name, is_room):
    assert read_setup({"game": name, "coach": "on"}, is_room).coach == GAMES[name].has_coach


@pytest.mark.parametrize("is_room", [True, False])
def test_as_at_the_bar_is_off_unless_asked_for_and_turns_the_coach_off(is_room):
    usual, bar = (read_setup({"coach": "on"} | fields, is_room) for fields in ({}, {"bar": "on"}))
    assert (usual.bar, usual.coach, bar.bar, bar.coach) == (False, True, True, False)
