import subprocess
import sys
import sysconfig
from pathlib import Path

from tests.support.client import Visitor, play_hand
from tests.support.server import ROOT


def run(*command):
    done = subprocess.run(command, capture_output=True, text=True)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout.strip()


def test_the_wheel_serves_a_hand_from_any_folder(tmp_path, serve):
    """The wheel is built from the source archive. Its dependencies are borrowed, and the checkout is out of reach."""
    run(sys.executable, "-m", "build", "--no-isolation", "--outdir", tmp_path, ROOT)
    [wheel] = tmp_path.glob("*.whl")
    python = tmp_path / "venv" / "bin" / "python"
    run(sys.executable, "-m", "venv", "--without-pip", tmp_path / "venv")
    run(sys.executable, "-m", "pip", "--python", python, "install", "--no-deps", "--no-index", wheel)
    packages = Path(run(python, "-c", "import sysconfig; print(sysconfig.get_path('purelib'))"))
    (packages / "borrowed.pth").write_text(sysconfig.get_path("purelib"))
    assert run(python, "-I", "-c", "import rooms; print(rooms.__file__)").startswith(str(packages))
    assert sorted(path.name for path in packages.glob("bot/**/*.npz")) == sorted(
        path.name for path in ROOT.glob("bot/**/*.npz")
    )

    server = serve((python.with_name("spizzichino"),), PYTHONPATH="", NUMBA_CACHE_DIR=str(tmp_path / "compiled"))
    visitor = Visitor(server.url).play_computer(level="beginner")
    assert play_hand([visitor.connect()])["hand"]["seal"]
    for path in (f"/t/{visitor.code}/", "/static/cards/italian.svg", "/static/js/boot.js", "/admin/login/"):
        assert visitor.get(path).status == 200
    assert "giochi di carte" in visitor.get("/", Accept_Language="it").text.lower()

    (tmp_path / "hand.jsonl").write_text(visitor.get(f"/t/{visitor.code}/record?hand=1").text)
    assert '"finished": true' in server.manage("replay", str(tmp_path / "hand.jsonl")).stdout
