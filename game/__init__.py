"""The game model: the rules, and the append-only log that play is stored in."""
