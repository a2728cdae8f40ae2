"""The computer's play at Scopa."""
