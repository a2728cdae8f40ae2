import pytest

from tests.support.client import full_room


@pytest.fixture
def room(server):
    """Opens a room, seats two visitors and connects them."""
    sockets = []

    def open_room(**fields):
        visitors = full_room(server.url, **fields)
        seats = [visitor.connect() for visitor in visitors]
        sockets.extend(seats)
        return visitors, seats

    yield open_room
    for seat in sockets:
        seat.close()
