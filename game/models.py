"""Append-only logs. Everything about a table's matches, deals and moves is the fold of one."""

from django.db import models


class Log(models.Model):
    def __str__(self) -> str:
        return f"log {self.pk}"


class Entry(models.Model):
    """The key settles every race: of two writers that expect the same number, one fails."""

    pk = models.CompositePrimaryKey("log_id", "number")
    log = models.ForeignKey(Log, models.CASCADE, related_name="entries", db_index=False)
    number = models.IntegerField()
    at = models.FloatField(help_text="Unix time")
    body = models.TextField()

    def __str__(self) -> str:
        return f"entry {self.number} of log {self.log_id}"  # never the body, which may hold a secret
