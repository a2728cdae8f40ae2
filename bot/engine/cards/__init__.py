"""Card counting and other small tools that every level uses."""
