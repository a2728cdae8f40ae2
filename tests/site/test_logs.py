import logging
import random

import pytest

from rooms.table import codes
from rooms.web import cookies
from spizzichino_site.logs import DiscreetFormatter


def test_what_a_library_quotes_in_a_traceback_is_hidden():
    code, token = codes.new(), cookies.new_token()
    error = OSError(f"/t/{code}/device?token={token} via redis://:hunter2@cache/0")
    record = logging.makeLogRecord({"msg": "Failed: /t/%s/", "args": (code,), "exc_info": (OSError, error, None)})
    assert DiscreetFormatter().format(record).splitlines() == [
        "Failed: /t/[hidden]/",
        "OSError: /t/[hidden]/device?token=[hidden] via redis://[hidden]@cache/0",
    ]


@pytest.mark.parametrize(
    ("line", "shown"),
    [
        *[(f"at {code} now", "at [hidden] now") for code in ("7K2M9XQ4HT0B", "7k2m9xq4htob", "7K2M 9XQ4 HT0B")],
        *[(f"/T/{code}/qr", "/T/[hidden]/qr") for code in ("abcd efgh jkmn", "abc%20defghj–kmn", "ａbcdefghjkmn")],
        ("/join/?code=abcd+efgh+jkmn&lang=it", "/join/?code=[hidden]&lang=it"),
        ("/w/1f-0123456789abcdef0123/socket", "/w/[hidden]/socket"),
        ("Not Found: /lost%20with%20port", "Not Found: /[hidden]"),
        ("no such code as 7k2m 9xq4 htob.", "no such code as [hidden]."),
        *[
            (prose, prose)
            for prose in ("Connectivity lost with port 8000", "The database was away", "self.wrap_database_errors")
        ],
    ],
)
def test_a_code_is_hidden_however_it_was_typed(line, shown):
    assert DiscreetFormatter().format(logging.makeLogRecord({"msg": line})) == shown


def test_an_uploaded_hand_in_a_logged_address_is_hidden():
    record = logging.makeLogRecord({"msg": f"Service Unavailable: /review/{'eyJ-_0' * 50}/0/analysis"})
    assert DiscreetFormatter().format(record) == "Service Unavailable: /review/[hidden]/0/analysis"


@pytest.mark.parametrize("gap", ["", " ", "-", ".", "_", "+", "%20"])
@pytest.mark.parametrize("alphabet", ["0123456789ABCDEFGHJKMNPQRSTVWXYZ", "ABCDEFGHJKMNPQRSTVWXYZ"])
def test_no_part_of_a_code_shows_in_prose_in_either_case(gap, alphabet):
    dice = random.Random(1)
    for _ in range(200):
        groups = ["".join(dice.choices(alphabet, k=4)) for _ in range(3)]
        typed = dice.choice([str.lower, str.upper, str.title])(gap.join(groups))
        line = dice.choice(["no table {}!", "went with {} from here", "{}", "KeyError: '{}'"]).format(typed)
        shown = DiscreetFormatter().format(logging.makeLogRecord({"msg": line})).upper()
        assert not [group for group in groups if group in shown], line
