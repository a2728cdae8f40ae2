"""The tool that keeps the translations in order, on a small project of its own."""

import gettext

import polib
import pytest

from tools import messages
from tools.extract import Message, extract

FOLDER = "spizzichino_site/locale/it/LC_MESSAGES"
SOURCES = {
    "rooms/words.py": '_("Hello, " "%(name)s")\ntranslation.pgettext_lazy("suit", "cups")\ngettext(marked)',
    "rooms/admin/words.py": '_("Staff only")',
    "templates/page.html": """{% blocktranslate trimmed %}\n It's <b>{{ who }}</b>\n{% endblocktranslate %}""",
    "static/js/words.js": """html`${a.map(() => html`<i a="${gettext('Say "hi"')}">`)}`;
        ngettext(\n"A card",\n"%(n)s cards",\nn);""",
}
ITALIAN = {
    "Hello, %(name)s": "Ciao, %(name)s",
    "cups": "coppe",
    "It's <b>%(who)s</b>": "È <b>%(who)s</b>",
    'Say "hi"': "Saluta",
}


def write(root, name, text):
    (root / name).parent.mkdir(parents=True, exist_ok=True)
    (root / name).write_text(text, encoding="utf-8")


def edit(root, domain, msgid, **fields):
    catalog = polib.pofile(str(root / FOLDER / f"{domain}.po"))
    vars(catalog.find(msgid)).update(fields)
    catalog.save()


@pytest.fixture
def project(tmp_path):
    for name, text in SOURCES.items():
        write(tmp_path, name, text)
    for domain in ("django", "djangojs"):
        write(tmp_path, f"{FOLDER}/{domain}.po", 'msgid ""\nmsgstr "Content-Type: text/plain; charset=UTF-8\\n"\n')
    assert len(messages.run(tmp_path, write=True)) == 5
    for text, italian in ITALIAN.items():
        edit(tmp_path, "djangojs" if "Say" in text else "django", text, msgstr=italian)
    edit(tmp_path, "djangojs", "A card", msgstr_plural={0: "Una carta", 1: "%(n)s carte"})
    assert messages.run(tmp_path, write=False) == []
    return tmp_path


def test_strings_are_found_in_nested_template_literals(project):
    assert list(extract(project, "djangojs").files) == [Message('Say "hi"'), Message("A card", plural="%(n)s cards")]


def test_translations_survive_an_update_and_compile(project):
    write(project, "templates/page.html", "")
    assert messages.run(project, write=True) == []
    messages.compile_catalogs(project)
    italian = gettext.translation("django", project / "spizzichino_site/locale", ["it"])
    assert italian.pgettext("suit", "cups") == "coppe"
    assert italian.gettext("It's <b>%(who)s</b>") == "It's <b>%(who)s</b>"


@pytest.mark.parametrize(
    ("domain", "text", "fields", "fault"),
    [
        ("django", "cups", {"msgstr": ""}, "untranslated"),
        ("django", "cups", {"flags": ["fuzzy"]}, "fuzzy"),
        ("django", "Hello, %(name)s", {"msgstr": "Ciao, %(nome)s"}, "placeholders"),
        ("django", "It's <b>%(who)s</b>", {"msgstr": "È <b>%(who)s"}, "placeholders"),
        ("djangojs", "A card", {"msgstr_plural": {0: "Una carta", 1: ""}}, "untranslated"),
        ("djangojs", "A card", {"msgstr_plural": {0: "Una carta", 1: "Carte"}}, "placeholders"),
    ],
)
def test_the_check_finds_a_bad_translation(project, domain, text, fields, fault):
    edit(project, domain, text, **fields)
    (problem,) = messages.run(project, write=False)
    assert f"{domain}.po: {fault}" in problem


@pytest.mark.parametrize(
    ("name", "source", "fault"),
    [
        ("bot/more.py", '_("New")', "missing: 'New'"),
        ("templates/page.html", "", "stale"),
        ("static/js/more.js", '\ngettext("Half " + rest)', "more.js:2: gettext() must be given plain string literals"),
        ("bot/more.py", '_(f"Hello {name}")', "more.py:1: _() must be given plain string literals"),
    ],
)
def test_the_check_finds_a_catalog_that_is_behind_the_source(project, name, source, fault):
    write(project, name, source)
    (problem,) = messages.run(project, write=False)
    assert fault in problem
