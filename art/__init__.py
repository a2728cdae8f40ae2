"""The source of the two card decks and the site's icons."""
