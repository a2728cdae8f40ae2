"""Static files, gathered and compressed into the data folder so that installing needs no build step."""

import hashlib
import re
import shutil
from pathlib import Path
from wsgiref.headers import Headers

from csp.utils import build_policy
from django.conf import settings
from django.contrib.staticfiles.finders import get_finders
from filelock import FileLock
from servestatic.compress import Compressor

_VERSIONS_KEPT = 3  # an older process may still be serving from its own during an upgrade
_COMMENT = re.compile(r"/\*[* ].*?\*/|^ *(//[^\n]*)?", re.DOTALL | re.MULTILINE)


def gathered() -> Path:
    """The folder to serve. Its name follows the files, so it is built once for each version."""
    sources = {
        name: Path(storage.path(name))
        for finder in reversed(list(get_finders()))
        for name, storage in finder.list(["*.d.ts"])
    }
    listing = sorted((name, path.stat().st_size, path.stat().st_mtime_ns) for name, path in sources.items())
    parent: Path = settings.DATA_DIR / "static"
    folder = parent / hashlib.sha256(repr(listing).encode()).hexdigest()[:16]
    with FileLock(settings.DATA_DIR / "static.lock"):
        if not folder.is_dir():
            _copy(sources, parent / "draft").rename(folder)
        folder.touch()
        for old in sorted(parent.iterdir(), key=lambda path: path.stat().st_mtime_ns)[:-_VERSIONS_KEPT]:
            shutil.rmtree(old, ignore_errors=True)
    return folder


def add_headers(headers: Headers, path: str, url: str) -> None:
    """Django's middleware never sees these responses."""
    # A script or a style sheet runs under its page's policy, and a table fetches dozens of them.
    if not url.endswith((".js", ".css")):
        headers["Content-Security-Policy"] = build_policy()
    headers["X-Content-Type-Options"] = "nosniff"


def lightened(source: str) -> str:
    """One of our scripts or style sheets without comments and indents, which are a third of its compressed size.

    Every line keeps its number, so that an error in a browser points at the source.
    """
    return _COMMENT.sub(lambda found: "\n" * found[0].count("\n"), source)


def _copy(sources: dict[str, Path], folder: Path) -> Path:
    shutil.rmtree(folder, ignore_errors=True)
    compressor = Compressor(use_brotli=False, use_zstd=False, quiet=True)
    for name, source in sources.items():
        copy = folder / name
        copy.parent.mkdir(parents=True, exist_ok=True)
        shutil.copy2(source, copy)
        if Path(name).parts[0] in ("js", "css"):
            copy.write_text(lightened(source.read_text("utf-8")), "utf-8")
            shutil.copystat(source, copy)
        if compressor.should_compress(name) and not name.startswith("admin"):
            compressor.compress(copy)
    return folder
