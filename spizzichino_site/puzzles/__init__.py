"""The pages of the shipped puzzles."""
