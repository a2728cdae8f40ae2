"""Reading and writing tables in the database."""
