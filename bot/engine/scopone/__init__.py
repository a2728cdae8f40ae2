"""The computer's Scopone, and its Scopa in pairs."""
