"""manage.py for a server that is broken on purpose, to show that the audit can fail.

It acknowledges moves from memory and saves them only when something else happens at the table, so a kill loses them.
It also shows onlookers the first seat's cards.
"""

import os
from collections import defaultdict
from collections.abc import Sequence
from typing import Any

import django
from msgspec.structs import replace

from game.rules.interface import Game, State, View
from spizzichino_site.cli import main


def _acknowledge_before_storing() -> None:
    from game import store

    insert = store.insert
    unsaved: defaultdict[int, list[store.Row]] = defaultdict(list)

    def insert_later(rows: Sequence[store.Row]) -> None:
        for row in rows:
            unsaved[row.log_id].append(row)
        for log_id in {row.log_id for row in rows if '"moved"' not in row.body}:
            insert(unsaved.pop(log_id))

    store.insert = insert_later


def _show_onlookers_a_hand() -> None:
    view = Game.view

    def indiscreet(game: Game[Any], state: State[Any], seat: int | None) -> View[Any]:
        return replace(view(game, state, seat), hand=state.hands[0]) if seat is None else view(game, state, seat)

    Game.view = indiscreet  # type: ignore[method-assign,assignment]


if __name__ == "__main__":
    os.environ["DJANGO_SETTINGS_MODULE"] = "spizzichino_site.settings"
    django.setup()
    _acknowledge_before_storing()
    _show_onlookers_a_hand()
    main()
