"""The deal of the day: one hand that everyone plays from the same seat against the master."""
