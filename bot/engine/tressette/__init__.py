"""The computer's Tressette in pairs."""
