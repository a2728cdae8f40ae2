"""The routes that lead to a table, and its socket."""
