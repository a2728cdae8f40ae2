"""Playing against other programs: the engine protocol, and duels that measure strength."""
