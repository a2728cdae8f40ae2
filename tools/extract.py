"""Finds the strings to translate in Python, templates and JavaScript.

xgettext is not used: it needs installing, and it passes over a call whose text is not a literal without a word.
"""

import ast
import re
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from django.utils.translation.template import templatize

SOURCES = {
    "django": ("game/**/*.py", "bot/**/*.py", "rooms/**/*.py", "spizzichino_site/**/*.py", "templates/**/*.html"),
    "djangojs": ("static/js/**/*.js",),
}
_ENGLISH_ONLY = ("rooms/admin/", "templates/admin/", "static/js/admin/")
_DEFINITIONS = "static/js/i18n.js"

_ARGUMENTS = {
    "_": ("text",),
    "gettext": ("text",),
    "gettext_noop": ("text",),
    "pgettext": ("context", "text"),
    "ngettext": ("text", "plural"),
    "npgettext": ("context", "text", "plural"),
}
_CALL = re.compile(rf"\b({'|'.join(_ARGUMENTS)})\(")
_LITERAL = re.compile(r"""\s*(u?(?:"(?:[^"\\\n]|\\.)*"|'(?:[^'\\\n]|\\.)*'))\s*[,)]""")

Call = tuple[int, str, list[str]]
"""The line, the function, and the string literals that its arguments begin with."""


class Message(NamedTuple):
    text: str
    context: str | None = None
    plural: str | None = None


class Extraction(NamedTuple):
    files: dict[Message, list[str]]
    """Where each message is used."""
    problems: list[str]


def _python_calls(source: str) -> Iterator[Call]:
    calls = (node for node in ast.walk(ast.parse(source)) if isinstance(node, ast.Call))
    for call in sorted(calls, key=lambda call: (call.lineno, call.col_offset)):
        name = ast.unparse(call.func).rpartition(".")[2].removesuffix("_lazy")
        # A variable may hold a string that gettext_noop has marked elsewhere.
        if name in _ARGUMENTS and call.args and not isinstance(call.args[0], ast.Name | ast.Attribute | ast.Subscript):
            values = (each.value for each in call.args[: len(_ARGUMENTS[name])] if isinstance(each, ast.Constant))
            yield call.lineno, name, [value for value in values if isinstance(value, str)]


def _scanned_calls(source: str) -> Iterator[Call]:
    for call in _CALL.finditer(source):
        literals, end = [], call.end()
        while literal := _LITERAL.match(source, end):
            literals.append(ast.literal_eval(literal[1]))
            end = literal.end()
        yield source.count("\n", 0, call.start()) + 1, call[1], literals


def _calls(path: Path) -> Iterator[Call]:
    source = path.read_text(encoding="utf-8")
    if path.suffix == ".py":
        return _python_calls(source)
    return _scanned_calls(templatize(source, str(path)) if path.suffix == ".html" else source)


def extract(root: Path, domain: str) -> Extraction:
    found = Extraction({}, [])
    for path in (path for pattern in SOURCES[domain] for path in sorted(root.glob(pattern))):
        name = path.relative_to(root).as_posix()
        if name.startswith((*_ENGLISH_ONLY, _DEFINITIONS)):
            continue
        for line, function, literals in _calls(path):
            if len(literals) < len(_ARGUMENTS[function]):
                found.problems.append(f"{name}:{line}: {function}() must be given plain string literals")
                continue
            files = found.files.setdefault(Message(**dict(zip(_ARGUMENTS[function], literals, strict=False))), [])
            if name not in files:
                files.append(name)
    return found
