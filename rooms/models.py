"""What is kept beside a table's log: how to find the table, and who is connected to it."""

import unicodedata
from functools import lru_cache
from typing import ClassVar

from django.core.validators import URLValidator
from django.db import models

from game.models import Log


@lru_cache(maxsize=8192)
def searchable(text: str) -> str:
    """Without case or accents, so that "niccolo" finds "Niccolò" on any database."""
    return "".join(char for char in unicodedata.normalize("NFKD", text.casefold()) if not unicodedata.combining(char))


class Listing(models.Model):
    """A table's row in the index. Apart from its code and its visit, all of it is worked out from the log."""

    class Status(models.TextChoices):
        WAITING = "waiting"
        PLAYING = "playing"
        OVER = "over"
        CLOSED = "closed"
        EXPIRED = "expired"

    code = models.CharField(max_length=14, unique=True)
    log = models.OneToOneField(Log, models.SET_NULL, null=True, help_text="Deleted when a room expires")
    game = models.CharField(max_length=32)
    is_room = models.BooleanField()
    voice = models.BooleanField()
    visit = models.CharField(max_length=64, blank=True, db_index=True, help_text="The digest of a computer table's key")
    names = models.CharField(max_length=200, blank=True)
    search = models.TextField(blank=True, db_default="", help_text="The names, without case or accents")
    status = models.CharField(max_length=8, choices=Status)
    active_at = models.FloatField(help_text="Unix time of the last change, rounded down to five minutes")

    class Meta:
        verbose_name = "table"
        indexes: ClassVar = [models.Index(fields=["is_room", "active_at"])]

    def __str__(self) -> str:
        return f"table {self.pk}"  # never the code, which is an invitation


class Checkpoint(models.Model):
    """A table as it stood at one revision. These only save time: they can be deleted, and backups leave them out."""

    pk = models.CompositePrimaryKey("log_id", "version", "revision")
    log = models.ForeignKey(Log, models.CASCADE, db_index=False)
    version = models.CharField(max_length=8)
    revision = models.IntegerField()
    hand_number = models.IntegerField()
    match_number = models.IntegerField()
    body = models.TextField()

    def __str__(self) -> str:
        return f"log {self.log_id} at {self.revision}"  # never the body, which holds a secret


class Process(models.Model):
    """A lease. A server process renews it while it has sockets."""

    id = models.CharField(primary_key=True, max_length=32)
    seen_at = models.FloatField()

    def __str__(self) -> str:
        return self.id


class Presence(models.Model):
    """How many sockets one process holds for one chair. It counts only while that process's lease does."""

    pk = models.CompositePrimaryKey("log_id", "chair", "process_id")
    # No constraints, so that a batch of these is not lost when one table has just been deleted.
    log = models.ForeignKey(Log, models.CASCADE, db_constraint=False, db_index=False)
    chair = models.SmallIntegerField()
    process = models.ForeignKey(Process, models.CASCADE, db_constraint=False)
    sockets = models.SmallIntegerField()
    changed_at = models.FloatField()

    def __str__(self) -> str:
        return f"chair {self.chair} of log {self.log_id}"


class Ticket(models.Model):
    """One browser's place in the queue for strangers."""

    key = models.CharField(primary_key=True, max_length=64, help_text="The digest of the browser's queue cookie")
    salt = models.CharField(max_length=32, help_text="With that cookie, it makes the key to the seat")
    seat_key = models.CharField(max_length=64, help_text="The digest of that key")
    game = models.CharField(max_length=32)
    clock = models.IntegerField(help_text="Seconds a turn")
    joined_at = models.FloatField()
    socket = models.CharField(max_length=32, blank=True, help_text="The socket that holds the place, if one does")
    seen_at = models.FloatField(default=0)
    code = models.CharField(max_length=14, blank=True, help_text="Of its table, once it has one")

    class Meta:
        indexes: ClassVar = [models.Index(fields=["game", "code", "seen_at"])]

    def __str__(self) -> str:
        return f"ticket for {self.game}"


class Evening(models.Model):
    """A club's tournament."""

    class System(models.TextChoices):
        SWISS = "swiss"
        ROUND_ROBIN = "round_robin"

    code = models.CharField(max_length=14, unique=True)
    key = models.CharField(max_length=64, help_text="The digest of the organiser's token")
    name = models.CharField(max_length=100, blank=True)
    game = models.CharField(max_length=32)
    target = models.IntegerField()
    system = models.CharField(max_length=16, choices=System)
    rounds = models.IntegerField(help_text="For a Swiss evening; 0 leaves it to the number of entries")
    founders = models.IntegerField(default=0, help_text="How many entries there were at the start")
    round = models.IntegerField(default=0)
    is_over = models.BooleanField(default=False)
    revision = models.IntegerField(default=0)
    active_at = models.FloatField(db_index=True)

    def __str__(self) -> str:
        return f"Evening {self.pk}"  # never the code, which is an invitation


class Member(models.Model):
    evening = models.ForeignKey(Evening, models.CASCADE, related_name="members")
    name = models.CharField(max_length=100)
    key = models.CharField(max_length=64, help_text="The digest of the member's token")
    entry = models.IntegerField(null=True, help_text="Partners share one. It is null until a partner is found.")
    withdrawn = models.BooleanField(default=False)

    def __str__(self) -> str:
        return f"member {self.pk}"


class Pairing(models.Model):
    """Two entries at a table in one round, or one with a bye."""

    evening = models.ForeignKey(Evening, models.CASCADE, related_name="pairings")
    round = models.IntegerField()
    home = models.IntegerField()
    away = models.IntegerField(null=True)
    log_id = models.BigIntegerField(null=True, db_index=True)
    code = models.CharField(max_length=14, blank=True)
    watch_path = models.CharField(max_length=64, blank=True)
    winning_side = models.SmallIntegerField(null=True, help_text="0 for home and 1 for away")
    home_score = models.IntegerField(default=0)
    away_score = models.IntegerField(default=0)

    def __str__(self) -> str:
        return f"pairing {self.pk}"

    @property
    def entries(self) -> tuple[int, ...]:
        return (self.home,) if self.away is None else (self.home, self.away)

    @property
    def winner(self) -> int | None:
        return None if self.winning_side is None else self.entries[self.winning_side]


class DailyDeal(models.Model):
    """One game's deal of one day. It does not exist until somebody asks for it on that day."""

    day = models.CharField(max_length=10, help_text="The date in Italy, as in 2026-12-29")
    game = models.CharField(max_length=32)
    secret = models.CharField(max_length=64)
    master_margin = models.SmallIntegerField(null=True, help_text="What the master makes of the player's seat")

    class Meta:
        constraints: ClassVar = [models.UniqueConstraint(fields=["day", "game"], name="one_deal_a_day")]

    def __str__(self) -> str:
        return f"{self.game} of {self.day}"


class DailyTry(models.Model):
    """One browser's only try at a deal. It outlives its table."""

    deal = models.ForeignKey(DailyDeal, models.CASCADE, related_name="tries")
    key = models.CharField(max_length=64, help_text="The digest of the browser's daily cookie")
    log_id = models.BigIntegerField(null=True, db_index=True)
    code = models.CharField(max_length=14, blank=True)
    is_over = models.BooleanField(default=False)
    margin = models.SmallIntegerField(null=True, help_text="Null unless the hand was played to its count")
    moves = models.TextField(blank=True)

    class Meta:
        constraints: ClassVar = [models.UniqueConstraint(fields=["deal", "key"], name="one_try_a_browser")]

    def __str__(self) -> str:
        return f"try {self.pk}"


class Sponsor(models.Model):
    """The one line that an operator may show between hands."""

    text = models.CharField(max_length=80)
    url = models.CharField("link", max_length=200, validators=[URLValidator(["http", "https"])])

    class Meta:
        verbose_name = verbose_name_plural = "sponsor line"

    def __str__(self) -> str:
        return self.text
