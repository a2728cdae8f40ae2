"""What the load benchmark and the fault run share: a real site on loopback, its players, and the audit."""
