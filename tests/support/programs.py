"""System programs that tests need. Run as a script, before any virtual environment exists, it installs them."""

import glob
import os
import shutil
import subprocess
import sys
from pathlib import Path

_CONDA_PREFIX = Path.home() / ".cache" / "spizzichino" / "programs"
_FROM_CONDA_FORGE = {"geckodriver"}  # Debian has no package of it

# Each program's package, and the other names and places that it goes by.
_PROGRAMS = {
    "chromium": ("chromium", ["chromium-browser", "google-chrome"]),
    "firefox-esr": ("firefox-esr", ["firefox"]),
    "geckodriver": ("geckodriver", [str(_CONDA_PREFIX / "bin" / "geckodriver")]),
    "WebKitWebDriver": ("webkit2gtk-driver", []),
    "MiniBrowser": ("webkit2gtk-driver", ["/usr/lib/*/webkit2gtk-4.*/MiniBrowser"]),
    "Xvfb": ("xvfb", []),
    "redis-server": ("redis-server", []),
    "postgres": ("postgresql", ["/usr/lib/postgresql/*/bin/postgres"]),
    "turnserver": ("coturn", []),
    "caddy": ("caddy", []),
    "docker-compose": ("docker-compose", []),
    "npm": ("npm", []),
}


def find(program):
    for name in [program, *_PROGRAMS[program][1]]:
        for place in sorted(glob.glob(name), reverse=True) if "*" in name else [name]:  # noqa: PTH207
            if path := shutil.which(place):
                return path
    return None


def require(program):
    """The program's path. Without it the test is skipped, which under CI is a failure."""
    import pytest

    return find(program) or pytest.skip(f"{program} is missing: install the package {_PROGRAMS[program][0]}")


def is_root():
    return hasattr(os, "geteuid") and os.geteuid() == 0


def _missing_packages():
    return {package for program, (package, _) in _PROGRAMS.items() if not find(program)}


def _install_from_debian(packages):
    sudo = [] if is_root() else ["sudo", "-n"]
    apt = [*sudo, "env", "DEBIAN_FRONTEND=noninteractive", "apt-get", "-qq"]
    if packages and shutil.which("apt-get") and shutil.which(apt[0]):
        print("Installing", *packages, flush=True)
        subprocess.run([*apt, "update"])
        subprocess.run([*apt, "install", "-y", "--no-install-recommends", *packages], stdout=subprocess.DEVNULL)


def _install_from_conda_forge(packages):
    if packages and shutil.which("micromamba"):
        print("Installing", *packages, "in", _CONDA_PREFIX, flush=True)
        subprocess.run(["micromamba", "create", "-qy", "--prefix", _CONDA_PREFIX, "-c", "conda-forge", *packages])


if __name__ == "__main__":
    missing = _missing_packages()
    _install_from_debian(sorted(missing - _FROM_CONDA_FORGE))
    _install_from_conda_forge(sorted(missing & _FROM_CONDA_FORGE))
    if missing := _missing_packages():
        print("WARNING: the tests that need these packages will be SKIPPED:", *sorted(missing), file=sys.stderr)
