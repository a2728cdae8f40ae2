"""The computer's play at Spizzichino."""
