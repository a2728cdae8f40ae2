"""`python -m tools.messages` brings the catalogs up to date with the source and compiles them."""

import argparse
import re
import sys
from collections.abc import Iterator
from pathlib import Path

import polib

from tools.extract import SOURCES, Extraction, Message, extract

ROOT = Path(__file__).parent.parent
WIDTH = 120

_PLACEHOLDER = re.compile(r"%\(\w+\)[sd]|%[sd%]|\{\w*\}|</?[a-z][^>]*>")


def catalogs(root: Path, domain: str = "*") -> list[Path]:
    return sorted(root.glob(f"spizzichino_site/locale/*/LC_MESSAGES/{domain}.po"))


def compile_catalogs(root: Path = ROOT) -> None:
    for path in catalogs(root):
        compiled, target = polib.pofile(str(path)).to_binary(), path.with_suffix(".mo")
        if not target.exists() or target.read_bytes() != compiled:  # a running server may be reading it
            target.write_bytes(compiled)


def _message(entry: polib.POEntry) -> Message:
    return Message(entry.msgid, entry.msgctxt, entry.msgid_plural or None)


def _blank(message: Message) -> polib.POEntry:
    entry = polib.POEntry(msgid=message.text, msgctxt=message.context)
    if message.plural:
        entry.msgid_plural, entry.msgstr_plural = message.plural, {0: "", 1: ""}
    return entry


def update(path: Path, source: Extraction) -> None:
    """Adds new strings, drops unused ones, and keeps every other translation."""
    catalog = polib.pofile(str(path), wrapwidth=WIDTH)
    known = {_message(entry): entry for entry in catalog if not entry.obsolete}
    catalog.clear()
    for message, files in source.files.items():
        entry = known.get(message) or _blank(message)
        entry.occurrences = [(file, "") for file in files]
        catalog.append(entry)
    catalog.save(newline="\n")


def _placeholders(text: str) -> set[str]:
    return set(_PLACEHOLDER.findall(text))


def _keeps_placeholders(entry: polib.POEntry) -> bool:
    if not entry.msgid_plural:
        return _placeholders(entry.msgstr) == _placeholders(entry.msgid)
    # A singular may spell its number out in one language and not in the other.
    singular, *plurals = (_placeholders(text) for _, text in sorted(entry.msgstr_plural.items()))
    one, many = _placeholders(entry.msgid), _placeholders(entry.msgid_plural)
    return singular in (one, many) and all(plural == many for plural in plurals)


def _faults(path: Path, source: Extraction) -> Iterator[tuple[str, Message]]:
    entries = {_message(entry): entry for entry in polib.pofile(str(path))}
    yield from (("missing", message) for message in source.files if message not in entries)
    for message, entry in entries.items():
        if entry.obsolete or message not in source.files:
            yield "stale", message
        elif entry.fuzzy:
            yield "fuzzy", message
        elif not entry.translated():
            yield "untranslated", message
        elif not _keeps_placeholders(entry):
            yield "placeholders or tags differ", message


def run(root: Path, *, write: bool) -> list[str]:
    """What is wrong with the catalogs, after updating them if asked to."""
    problems: list[str] = []
    for domain in SOURCES:
        source = extract(root, domain)
        problems += source.problems
        for path in catalogs(root, domain):
            if write:
                update(path, source)
            name = path.relative_to(root).as_posix()
            problems += (f"{name}: {fault}: {message.text!r}" for fault, message in _faults(path, source))
    return problems


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.messages", description="Update and compile translations.")
    mode = parser.add_mutually_exclusive_group()
    mode.add_argument("--check", action="store_true", help="change nothing, and fail unless every string is in order")
    mode.add_argument("--compile", action="store_true", help="only write the .mo files")
    options = parser.parse_args()

    problems = [] if options.compile else run(ROOT, write=not options.check)
    for problem in problems:
        print(problem)
    if not options.check:
        compile_catalogs()
    elif problems:
        sys.exit(f"The translations have {len(problems)} problem(s). See docs/translating.md.")


if __name__ == "__main__":
    main()
