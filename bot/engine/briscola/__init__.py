"""The computer's play at Briscola."""
