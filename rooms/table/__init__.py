"""A table as a value, and what each request does to it. Nothing here touches Django or the network."""
