"""One process's Prometheus metrics. No label ever holds a table, a player or a card."""

from prometheus_client import Counter, Gauge, Histogram

_SECONDS = (0.001, 0.0025, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1, 2.5, 5)

tables = Gauge("spizzichino_live_tables", "Tables with a socket in this process")
sockets = Gauge("spizzichino_sockets", "Open table sockets")
database_up = Gauge("spizzichino_database_up", "1 while the database takes writes")
relay_up = Gauge("spizzichino_relay_up", "1 while the channel layer answers")
opened = Counter("spizzichino_tables_opened", "Tables opened", ["game", "kind"])
matches = Counter("spizzichino_matches_finished", "Matches finished", ["game"])
changes = Counter("spizzichino_changes", "Changes committed to tables' logs")
refusals = Counter("spizzichino_refusals", "Socket messages refused", ["code"])
moves = Histogram("spizzichino_move_seconds", "From reading a move to sending its acknowledgement", buckets=_SECONDS)
thinking = Histogram("spizzichino_thinking_seconds", "The computer's wait and search for a move", buckets=_SECONDS)
