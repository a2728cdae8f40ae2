"""The computer's Briscola in pairs."""
