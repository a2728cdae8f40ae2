"""What is taken out of our scripts and style sheets before they are served."""

import subprocess

from spizzichino_site.static_files import lightened
from tests.support.server import ROOT

# Prints each script as TypeScript's parser sees it. A template's indents are white space in HTML.
_SAME_PROGRAM = """
const ts = require("typescript"), fs = require("fs");
const printer = ts.createPrinter({removeComments: true});
const program = (path) =>
  printer.printFile(ts.createSourceFile("a.js", fs.readFileSync(path, "utf8"), 99)).replace(/\\s+/g, " ");
const paths = process.argv.slice(1);
for (let at = 0; at < paths.length; at += 2) if (program(paths[at]) !== program(paths[at + 1])) console.log(paths[at]);
"""


def test_comments_go_and_lines_keep_their_numbers():
    source = '/** One.\n * Two. */\nif (a) {\n  // Why.\n  go("https://b", /** @type {C} */ (c));\n}\n'
    assert lightened(source) == '\n\nif (a) {\n\ngo("https://b",  (c));\n}\n'


def test_every_script_is_still_the_same_program(tmp_path):
    paths = []
    for number, source in enumerate((ROOT / "static/js").rglob("*.js")):
        paths += [source, tmp_path / f"{number}.js"]
        paths[-1].write_text(lightened(source.read_text()))
    changed = subprocess.run(["node", "-e", _SAME_PROGRAM, *paths], cwd=ROOT, capture_output=True, check=True)
    assert changed.stdout == b""
