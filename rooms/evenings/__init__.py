"""Club evenings: tournaments that seat their members at ordinary tables, round by round."""
