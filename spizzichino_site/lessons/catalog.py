"""Every game's lesson."""

from spizzichino_site.lessons import briscola, scopa, tressette

LESSONS = {
    "spizzichino": tressette.SPIZZICHINO,
    "pizzichino": tressette.PIZZICHINO,
    "tressette": tressette.IN_PAIRS,
    "scopa": scopa.FOR_TWO,
    "scopa-pairs": scopa.IN_PAIRS,
    "scopone": scopa.SCOPONE,
    "briscola": briscola.FOR_TWO,
    "briscola-pairs": briscola.IN_PAIRS,
}
