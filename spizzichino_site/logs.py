import logging
import re

from rooms import codes

# A table's code, and anything shaped like a key, a cut, a secret or a password in a URL.
_PRIVATE = re.compile(rf"{codes.PATTERN}|\b[0-9a-f]{{32,}}\b|(?<=://)[^/@\s]+(?=@)", re.IGNORECASE)


class DiscreetFormatter(logging.Formatter):
    """Our own messages hold no credentials, but libraries quote paths and values."""

    def format(self, record: logging.LogRecord) -> str:
        return _PRIVATE.sub("[hidden]", super().format(record))
