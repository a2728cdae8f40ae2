import struct
from pathlib import Path

import pytest

from art.__main__ import main
from art.icons import app_icon, favicon
from art.parts import library

STATIC = Path(__file__).parents[2] / "static"
ICONS = STATIC / "icons"


def test_the_committed_favicon_is_what_the_source_draws():
    assert (ICONS / "icon.svg").read_text(encoding="utf-8") == favicon(), "run python -m art"


@pytest.mark.parametrize(
    ("name", "size"),
    [
        ("icon-192.png", (192, 192)),
        ("icon-512.png", (512, 512)),
        ("icon-maskable-512.png", (512, 512)),
        ("apple-touch-icon.png", (180, 180)),
        ("preview.png", (1200, 630)),
    ],
)
def test_a_picture_has_its_size_and_is_light(name, size):
    png = (ICONS / name).read_bytes()
    assert png.startswith(b"\x89PNG")
    assert struct.unpack(">II", png[16:24]) == size
    assert len(png) < 150_000


def test_every_drawn_part_is_in_a_sprite_or_an_icon():
    drawn = app_icon(1) + "".join(path.read_text(encoding="utf-8") for path in STATIC.glob("cards/*.svg"))
    assert [name for name in library() if f'id="{name}"' not in drawn] == []


def test_rendering_without_its_programs_names_them(monkeypatch, tmp_path, capsys):
    monkeypatch.setenv("PATH", str(tmp_path))
    monkeypatch.setattr("sys.argv", ["art", "--pictures"])
    with pytest.raises(SystemExit):
        main()
    assert "--pictures needs rsvg-convert, pngquant" in capsys.readouterr().err
