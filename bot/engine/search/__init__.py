"""The master level's search, which the games share."""
