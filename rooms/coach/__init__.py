"""The coach's routes. They are internal."""
