"""manage.py for a server that is broken on purpose, to show that the audit can fail.

It acknowledges moves from memory and saves them only when something else happens at the table, so a kill loses them.
"""

import os
from collections import defaultdict
from collections.abc import Sequence

import django

from spizzichino_site.cli import main


def _acknowledge_before_storing() -> None:
    from game import store

    append = store.append
    unsaved: defaultdict[int, list[str]] = defaultdict(list)

    def append_later(log_id: int, length: int, bodies: Sequence[str], at: float) -> None:
        if all('"moved"' in body for body in bodies):
            unsaved[log_id] += bodies
        else:
            earlier = unsaved.pop(log_id, [])
            append(log_id, length - len(earlier), [*earlier, *bodies], at)

    store.append = append_later


if __name__ == "__main__":
    os.environ["DJANGO_SETTINGS_MODULE"] = "spizzichino_site.settings"
    django.setup()
    _acknowledge_before_storing()
    main()
