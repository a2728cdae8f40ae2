"""The tables that have sockets in this process, and the work that goes on around them."""
