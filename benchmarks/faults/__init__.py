"""The fault run: `make faults`."""
