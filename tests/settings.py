"""The site's settings for the test process, shut off from the developer's own environment and data."""

import atexit
import os
import shutil
import tempfile
from pathlib import Path

for name in [name for name in os.environ if name.startswith("SPIZZICHINO_") or name in ("DATABASE_URL", "REDIS_URL")]:
    del os.environ[name]
os.environ["SPIZZICHINO_DATA_DIR"] = tempfile.mkdtemp(prefix="spizzichino-tests-")
atexit.register(shutil.rmtree, os.environ["SPIZZICHINO_DATA_DIR"], ignore_errors=True)
# One compile cache for every process that the tests start.
os.environ.setdefault("NUMBA_CACHE_DIR", str(Path(__file__).parent.parent / "build" / "compiled"))
# Playwright keeps an event loop on the tests' thread, which Django would take for async code.
os.environ["DJANGO_ALLOW_ASYNC_UNSAFE"] = "1"

from spizzichino_site.settings import *  # noqa: E402, F403
