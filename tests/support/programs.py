"""System programs that tests need. Run as a script, before any virtual environment exists, it installs them."""

import glob
import os
import shutil
import subprocess
import sys

# Each program's Debian package, and the other names and places that it goes by.
_PROGRAMS = {
    "chromium": ("chromium", ["chromium-browser", "google-chrome"]),
    "redis-server": ("redis-server", []),
    "postgres": ("postgresql", sorted(glob.glob("/usr/lib/postgresql/*/bin/postgres"), reverse=True)),  # noqa: PTH207
    "turnserver": ("coturn", []),
    "caddy": ("caddy", []),
    "docker-compose": ("docker-compose", []),
    "npm": ("npm", []),
}


def find(program):
    return next(filter(None, map(shutil.which, [program, *_PROGRAMS[program][1]])), None)


def require(program):
    """The program's path. Without it the test is skipped, which under CI is a failure."""
    import pytest

    return find(program) or pytest.skip(f"{program} is missing: install the package {_PROGRAMS[program][0]}")


def is_root():
    return hasattr(os, "geteuid") and os.geteuid() == 0


def _missing_packages():
    return [package for program, (package, _) in _PROGRAMS.items() if not find(program)]


def _install_missing():
    sudo = [] if is_root() else ["sudo", "-n"]
    apt = [*sudo, "env", "DEBIAN_FRONTEND=noninteractive", "apt-get", "-qq"]
    if (missing := _missing_packages()) and shutil.which("apt-get") and shutil.which(apt[0]):
        print("Installing", *missing, flush=True)
        subprocess.run([*apt, "update"])
        subprocess.run([*apt, "install", "-y", "--no-install-recommends", *missing], stdout=subprocess.DEVNULL)
    if missing := _missing_packages():
        print("WARNING: the tests that need these packages will be SKIPPED:", *missing, file=sys.stderr)


if __name__ == "__main__":
    _install_missing()
