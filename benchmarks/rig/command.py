"""The command line of a run that starts other programs."""

import argparse
import gc
import signal
import sys
from collections.abc import Callable

from spizzichino_site.startup import allow_many_sockets


def between(least: float, most: float, kind: Callable[[str], float] = int) -> Callable[[str], float]:
    """An argument's type. Every size has a ceiling, so that a slip of the finger cannot start an endless run."""

    def number(text: str) -> float:
        if not least <= (value := kind(text)) <= most:
            raise argparse.ArgumentTypeError(f"must be from {least} to {most}, not {text}")
        return value

    return number


def note(text: str) -> None:
    print(text, file=sys.stderr, flush=True)


def run(main: Callable[[], bool]) -> None:
    """Exits with 0 if `main` says that all is well. Ctrl-C and SIGTERM unwind it, which stops all that it started."""
    signal.signal(signal.SIGINT, signal.default_int_handler)
    signal.signal(signal.SIGTERM, lambda *_: signal.raise_signal(signal.SIGINT))
    allow_many_sockets()
    gc.set_threshold(50_000, 20, 1000)  # a pause in the players' process would be taken for the server's
    try:
        sys.exit(0 if main() else 1)
    except KeyboardInterrupt:
        sys.exit(130)
