"""The routes that lead to a table. Play itself goes over the socket."""
