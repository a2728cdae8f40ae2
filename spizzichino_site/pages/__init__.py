"""Everything around the table: the home page, the pages to read, and the choice of language."""
