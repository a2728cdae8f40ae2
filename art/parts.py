"""The library of drawn parts in drawings/, and how to place one."""

import re
from functools import cache
from pathlib import Path
from xml.etree import ElementTree as ET

DRAWINGS = Path(__file__).parent / "drawings"

# A reference to a card or a suit is to a symbol, not to a part.
_REFERENCE = re.compile(r'href="#(?!card-|suit-)([^"]+)"')


def use(part: str, x: float = 0, y: float = 0, scale: float = 1, turn: float = 0) -> str:
    """Place a part's origin at (x, y), turned clockwise by `turn` degrees."""
    steps = [
        f"translate({x:g} {y:g})" if x or y else "",
        f"rotate({turn:g})" if turn else "",
        f"scale({scale:g})" if scale != 1 else "",
    ]
    transform = f' transform="{"".join(steps)}"' if any(steps) else ""
    return f'<use href="#{part}"{transform}/>'


@cache
def library() -> dict[str, str]:
    """The markup of every top-level element of every drawing, by its id."""
    parts: dict[str, str] = {}
    for drawing in sorted(DRAWINGS.rglob("*.svg")):
        for element in ET.fromstring(drawing.read_text(encoding="utf-8")):
            name = element.attrib["id"]
            if name in parts:
                raise ValueError(f"{drawing.name} draws {name!r} a second time")
            parts[name] = _compact(element)
    return parts


def needed_by(markup: str) -> str:
    """The parts that `markup` refers to, directly or through other parts."""
    found: dict[str, str] = {}
    pending = _REFERENCE.findall(markup)
    while pending:
        name = pending.pop()
        if name in found:
            continue
        if name not in library():
            raise ValueError(f"no drawing has the id {name!r}")
        found[name] = library()[name]
        pending += _REFERENCE.findall(found[name])
    return "\n".join(part for name, part in library().items() if name in found)


def _compact(part: ET.Element) -> str:
    for element in part.iter():
        element.tag = element.tag.rpartition("}")[2]
        element.text = element.tail = None
    return re.sub(r" +", " ", ET.tostring(part, encoding="unicode")).replace(" />", "/>")
