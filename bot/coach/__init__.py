"""The coach: reasons for a move, a verdict on it, and the review of a hand. Nothing here imports Django."""
