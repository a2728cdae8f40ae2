"""Settings, routes and the `spizzichino` command."""
