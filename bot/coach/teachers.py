"""The register of each game's teacher."""

from bot.coach import briscola, scopa, spizzichino

TEACHERS = {"spizzichino": spizzichino.TEACHER, "scopa": scopa.TEACHER, "briscola": briscola.TEACHER}
