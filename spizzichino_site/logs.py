import logging
import re

_GROUP = "[0-9A-TV-Z]{4}"  # of a table code, with the letters that may be typed for 0 and 1
_SHAPES = (
    # In an address, whatever stands in the place of a code or a watching token, however it was typed or escaped.
    r"(?<=/[tew]/)[^/\n]+",
    r"(?<=[?&]code=)[^&\n]+",
    # Anywhere else, what looks like a code and not like a word.
    rf"\b{_GROUP}(?:-{_GROUP}){{2}}\b",
    rf"\b(?=[a-z]*\d)(?:{_GROUP}){{3}}\b",
    rf"\b(?-i:{_GROUP}(?:[ ._]?{_GROUP}){{2}})\b",
    r"\b[0-9a-f]{32,}\b",  # a key, a cut or a secret
    r"(?<=://)[^/@\s]+(?=@)",  # a password in a URL
    r"(?<=/review/)[\w-]{32,}",  # an uploaded hand
)
_PRIVATE = re.compile("|".join(_SHAPES), re.IGNORECASE)


class DiscreetFormatter(logging.Formatter):
    """Our own messages hold no credentials, but libraries quote paths and values."""

    def format(self, record: logging.LogRecord) -> str:
        return _PRIVATE.sub("[hidden]", super().format(record))


class FaultsOnly(logging.Filter):
    """A 503 is an answer that we chose: the coach is busy, or the database is away, which is logged once elsewhere."""

    def filter(self, record: logging.LogRecord) -> bool:
        return getattr(record, "status_code", None) != 503
