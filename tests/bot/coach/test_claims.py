"""Every sentence that the coach can say about a move is true, in English and in Italian."""

import ast
import hashlib
import random
import re
from collections import defaultdict
from importlib import import_module
from pathlib import Path

import polib
import pytest

from tests.bot.coach.claims import truth
from tests.bot.coach.samples import FAMILIES, readings, reasons_in
from tests.bot.playing import ROOT
from tests.support.games import COACHED

ITALIAN = polib.pofile(str(ROOT / "spizzichino_site" / "locale" / "it" / "LC_MESSAGES" / "djangojs.po"))

FIELDS = {"cards": "cards any count value led", "kept": "kept first rest held", "number": "number points"}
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


def holds(checks, facts, reason, read=None):
    return set(reason.kept) <= facts.kept and checks.CLAIMS[reason.code](
        facts, reason if read is None else Watched(reason, read)
    )


@pytest.mark.parametrize("family", sorted({*FAMILIES.values()}))
def test_every_claim_is_true_of_the_real_cards_and_none_is_as_true_of_the_move_rejected(family):
    checks, sentences, dice = checks_of(family), sentences_of(family), random.Random(0)
    assert set(checks.HANDS) == {name for name in COACHED if FAMILIES[name] == family}
    said = {
        code: {field for field, names in FIELDS.items() for text, _ in texts if placeholders(text) & {*names.split()}}
        for code, texts in sentences.items()
    }
    read, positions, false, shared = defaultdict(set), 0, {}, {}
    for name, hands in checks.HANDS.items():
        for state, reading in readings(name, hands):
            positions += 1
            truths = checks.Truth.of_each(name, state)
            for move, facts in truths.items():
                for reason in reasons_in(reading, move):
                    is_whole = all(getattr(reason, field) for field in said[reason.code] - {"number"})
                    # A number that no word shows could set two moves apart in a sentence that is true of both.
                    is_whole &= not reason.number or bool(said[reason.code] & {"number", "cards"})
                    if not (is_whole and holds(checks, facts, reason, read[reason.code])):
                        false.setdefault(reason.code, (name, reason, move, state.hands, state.board.log[-4:]))
            move, rival = dice.sample(reading.legal, 2)
            for reason, other in contrasts(reading, move, rival):
                if holds(checks, truths[other], reason):
                    shared.setdefault(reason.code, (name, reason, move, rival, state.hands))
    assert not false, "\n".join(map(str, false.values()))
    assert not shared, "\n".join(map(str, shared.values()))
    assert positions > 2000
    assert set(read) == set(checks.CLAIMS) == set(sentences), "each kind of sentence needs a check, and must come up"
    assert {code: said[code] - read[code] for code in said if said[code] - read[code]} == {}, "said, but not checked"


def contrasts(reading, move, rival):
    """Each principle and objection that a hint could give, with the move that it must be false of."""
    stale = set()
    while True:
        lesson = reading.lesson(move, rival, stale=stale)
        given = [(lesson.principle, rival), (lesson.objection, move)]
        if not (fresh := [(reason, other) for reason, other in given if reason and reason.code not in stale]):
            return
        yield from fresh
        stale |= {reason.code for reason, _ in fresh}


@pytest.mark.parametrize("name", sorted({*FAMILIES.values()}))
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
