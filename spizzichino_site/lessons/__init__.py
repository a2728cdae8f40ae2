"""Lessons: set positions with a few words each, played through the real rules."""
