"""Table codes: 60 random bits, in letters and digits that cannot be taken for one another."""

import re
import secrets
import unicodedata

_ALPHABET = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"  # Crockford's base 32
_LOOKALIKES = str.maketrans("OIL", "011")
_LENGTH = 12
_GROUP = 4

PATTERN = "-".join([f"[{_ALPHABET}]{{{_GROUP}}}"] * (_LENGTH // _GROUP))
WATCH_PATTERN = "[0-9a-f]{1,15}-[0-9a-f]{20}"


def _grouped(characters: str) -> str:
    return "-".join(characters[start : start + _GROUP] for start in range(0, _LENGTH, _GROUP))


def new() -> str:
    return _grouped("".join(secrets.choice(_ALPHABET) for _ in range(_LENGTH)))


def parse(typed: str) -> str | None:
    """The code in something typed or pasted, which may be a whole link."""
    text = unicodedata.normalize("NFKC", typed[:500]).upper()
    link = re.search(r"/T/([^/?#]+)", text)
    characters = re.sub(r"[\W_]", "", link[1] if link else re.split(r"[?#]", text)[0]).translate(_LOOKALIKES)
    return _grouped(characters) if len(characters) == _LENGTH and set(characters) <= set(_ALPHABET) else None
