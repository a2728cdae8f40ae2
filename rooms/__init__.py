"""Tables, seats and the sockets that serve them."""
