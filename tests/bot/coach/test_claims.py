"""Every sentence that the coach can say about a move is true, in English and in Italian."""

import ast
import hashlib
import re
from collections import defaultdict
from importlib import import_module
from pathlib import Path

import polib
import pytest

from tests.bot.coach.claims import truth
from tests.bot.coach.samples import claims_in
from tests.bot.playing import ROOT
from tests.support.games import COACHED

ITALIAN = polib.pofile(str(ROOT / "spizzichino_site" / "locale" / "it" / "LC_MESSAGES" / "djangojs.po"))

FIELDS = {"cards": "cards any count value", "kept": "kept first rest", "number": "number points"}
"""The placeholders that each field of a reason fills, as in static/js/coach/sentences.js."""


def checks_of(name):
    return import_module(f"tests.bot.coach.claims.{name}")


def sentences_of(name):
    """By code, each wording in English and in Italian."""
    source = (ROOT / "static" / "js" / "coach" / "words" / f"{name}.js").read_text(encoding="utf-8")
    _, *parts = re.split(r"^    (\w+): \(", source, flags=re.MULTILINE)
    italian = {}
    for entry in (entry for entry in ITALIAN if not entry.msgctxt):
        italian |= zip((entry.msgid, entry.msgid_plural), entry.msgstr_plural.values() or [entry.msgstr], strict=False)
    return {
        code: [(text, italian[text]) for text in re.findall(r'"([^"]+\.)"', body)]
        for code, body in zip(parts[::2], parts[1::2], strict=True)
    }


def placeholders(text):
    return set(re.findall(r"%\((\w+)\)s", text))


class Watched:
    """A reason that notes which of its fields a check reads."""

    def __init__(self, reason, read):
        self._reason, self._read = reason, read

    def __getattr__(self, field):
        self._read.add(field)
        return getattr(self._reason, field)


@pytest.mark.parametrize("name", COACHED)
def test_every_claim_is_true_of_the_real_cards(name):
    checks, sentences = checks_of(name), sentences_of(name)
    said = {
        code: {field for field, names in FIELDS.items() for text, _ in texts if placeholders(text) & {*names.split()}}
        for code, texts in sentences.items()
    }
    read, positions, false = defaultdict(set), set(), {}
    for state, move, reasons in claims_in(name, checks.HANDS):
        positions.add((state.hands, state.stock))
        facts = checks.Truth(name, state, move)
        for reason in reasons:
            is_whole = set(reason.kept) <= facts.kept and all(
                getattr(reason, f) for f in said[reason.code] - {"number"}
            )
            if not (is_whole and checks.CLAIMS[reason.code](facts, Watched(reason, read[reason.code]))):
                false.setdefault(reason.code, (reason, move, state.hands, state.board))
    assert false == {}
    assert len(positions) > 2000
    assert set(read) == set(checks.CLAIMS) == set(sentences), "each kind of sentence needs a check, and must come up"
    assert {code: said[code] - read[code] for code in said if said[code] - read[code]} == {}, "said, but not checked"


@pytest.mark.parametrize("name", COACHED)
def test_the_checks_were_written_for_these_words(name):
    sentences = sentences_of(name)
    assert all(sentences.values())
    for english, italian in (pair for pairs in sentences.values() for pair in pairs):
        assert placeholders(english) == placeholders(italian), english
        assert re.findall(r"[\d⅓⅔]+", english) == re.findall(r"[\d⅓⅔]+", italian), english
    digest = hashlib.sha256(repr(sorted(sentences.items())).encode()).hexdigest()[:12]
    advice = f"A sentence changed. Make sure that claims/{name}.py checks all it says, then set WORDING to {digest}."
    assert digest == checks_of(name).WORDING, advice


def test_the_checks_share_no_code_with_the_coach():
    for path in Path(truth.__file__).parent.glob("*.py"):
        nodes = list(ast.walk(ast.parse(path.read_text(encoding="utf-8"))))
        modules = {node.module for node in nodes if isinstance(node, ast.ImportFrom)}
        modules |= {alias.name for node in nodes if isinstance(node, ast.Import) for alias in node.names}
        assert {name for name in modules if name.startswith(("bot", "game"))} <= {"game.rules", "game.rules.events"}
