"""Measurements that are run by hand. docs/performance.md has the method and the figures."""
