import logging
import re

_GROUP = "[0-9A-TV-Z]{4}"  # of a table code, with the letters that may be typed for 0 and 1
_GAP = "(?:[ ._+]|%20|)"
_SHAPES = (
    # In an address, whatever stands in the place of a code or a watching token, however it was typed or escaped.
    r"(?<=/[tew]/)[^/\n]+",
    r"(?<=[?&]code=)[^&\n]+",
    # Anywhere else, a code that cannot be taken for words. `_SPELT` has the rest.
    rf"\b{_GROUP}(?:-{_GROUP}){{2}}\b",
    rf"(?<=[/=]){_GROUP}(?:{_GAP}{_GROUP}){{2}}\b",
    rf"\b(?-i:{_GROUP}(?:[ ._]?{_GROUP}){{2}})\b",
    r"\b[0-9a-f]{32,}\b",  # a key, a cut or a secret
    r"(?<=://)[^/@\s]+(?=@)",  # a password in a URL
    r"(?<=/review/)[\w-]{32,}",  # an uploaded hand
)
_PRIVATE = re.compile("|".join(_SHAPES), re.IGNORECASE)
# The whole run of groups, or a short word before a code would leave the code's end showing.
_SPELT = re.compile(rf"\b{_GROUP}(?:{_GAP}{_GROUP}){{2,}}\b", re.IGNORECASE)


def _unless_words(found: re.Match[str]) -> str:
    """No code has an I, L or O unless it was mistyped, and no word has a digit."""
    groups = re.findall(_GROUP, found[0].replace("%20", " "), re.IGNORECASE)
    is_mixed = any(not group.isalpha() and not group.isdigit() for group in groups)
    is_as_made = re.search("[^ILO]{12}", "".join(groups), re.IGNORECASE)
    return "[hidden]" if is_mixed or is_as_made else found[0]


class DiscreetFormatter(logging.Formatter):
    """Our own messages hold no credentials, but libraries quote paths and values."""

    def format(self, record: logging.LogRecord) -> str:
        return _SPELT.sub(_unless_words, _PRIVATE.sub("[hidden]", super().format(record)))


class FaultsOnly(logging.Filter):
    """A 503 is an answer that we chose: the coach is busy, or the database is away, which is logged once elsewhere."""

    def filter(self, record: logging.LogRecord) -> bool:
        return getattr(record, "status_code", None) != 503
