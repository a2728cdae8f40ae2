import logging
import re

from rooms.table import codes

_SHAPES = (
    codes.PATTERN,
    r"\b[0-9a-f]{32,}\b",  # a key, a cut or a secret
    r"(?<=://)[^/@\s]+(?=@)",  # a password in a URL
    r"(?<=/review/)[\w-]{32,}",  # an uploaded hand
)
_PRIVATE = re.compile("|".join(_SHAPES), re.IGNORECASE)


class DiscreetFormatter(logging.Formatter):
    """Our own messages hold no credentials, but libraries quote paths and values."""

    def format(self, record: logging.LogRecord) -> str:
        return _PRIVATE.sub("[hidden]", super().format(record))
