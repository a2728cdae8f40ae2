"""Backups that need no database program, and that SQLite and PostgreSQL can both restore."""
