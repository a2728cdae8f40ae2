import pytest

from rooms.web.forms import read_name


@pytest.mark.parametrize(
    "typed", ["\u200b\u200d", "\u3164", "\u2800 \u2800", "\ufe0f\u034f", "\u00ad\u2060\ufeff", "\uffa0\U000e0041"]
)
def test_a_name_that_would_show_as_nothing_is_no_name(typed):
    assert read_name({"name": typed}) == ""


@pytest.mark.parametrize("typed", ["Niccolò", "\U0001f469\u200d\U0001f373", "\u2764\ufe0f", "李", "علی\u200cرضا", "?"])
def test_a_name_in_any_script_is_kept_whole(typed):
    assert read_name({"name": typed}) == typed
