"""The lessons of the Scopa family."""

from django.utils.translation import gettext_lazy as _

from spizzichino_site.lessons.positions import Position
from spizzichino_site.lessons.steps import OTHERS, Lesson, Step, right, wrong

FOR_TWO = Lesson(
    _(
        "Use the cards in your hand to capture cards from the table. "
        "Coins and sevens are the best to catch, and 11 points win the match."
    ),
    (
        Step(
            Position(("5D 2S 6C", ""), "5H KS 3C 7S"),
            _("A card captures a table card of the same value. Play the one that has a match."),
            (
                right("5Dx5H", _("You capture {5H}. Both cards go to your pile.")),
                wrong(OTHERS, _("That card matches nothing, so it stays on the table. Look for two 5s.")),
            ),
        ),
        Step(
            Position(("6D 3S 5C", ""), "2H 4S KC QS"),
            _("With no match, a card can capture several that add up to it. Capture two at once."),
            (
                right("6Dx2H+4S", _("You capture both, as 2 and 4 make 6.")),
                wrong(OTHERS, _("Nothing adds up to that card, so it stays. What do 2 and 4 make?")),
            ),
        ),
        Step(
            Position(("QD JS 2C", ""), "3H 6S KC 7C"),
            _("The figures count too: {J} 8, {Q} 9, {K} 10. Capture with one of yours."),
            (
                right("QDx3H+6S", _("You capture the 3 and the 6, as {QD} counts 9.")),
                wrong(OTHERS, _("Nothing adds up to that card, so it stays. The 3 and the 6 make 9.")),
            ),
        ),
        Step(
            Position(("7H 2S 5C", ""), "7S 3H 7D 4C"),
            _("{7D} is the settebello, worth a point by itself. Play your 7, and choose it."),
            (
                right(
                    "7Hx7D",
                    _(
                        "You capture the settebello, for 1 point. "
                        "The 3 and 4 were not on offer, as a match always comes first."
                    ),
                ),
                wrong("7Hx7S", _("You capture the wrong 7. The settebello is {7D}.")),
                wrong(OTHERS, _("That leaves the settebello to the computer. Play {7H}.")),
            ),
        ),
        Step(
            Position(("KH 3H 2D", ""), "AS 2H 3C 4S"),
            _("Clearing the table is a scopa, or sweep, and scores a point. An ace counts 1: sweep!"),
            (
                right("KHxAS+2H+3C+4S", _("Scopa! You score 1 point, as the four cards add up to your king’s 10.")),
                wrong(OTHERS, _("You capture only one card. Add up all four: which of yours counts as much?")),
            ),
        ),
        Step(
            Position(("KD 4H 7S", "QS QD 6C"), "3C KS QH 2S", played="KDxKS QSxQH"),
            _("You cannot capture, so a card must stay. Leave more than 10 on the table, and nobody can sweep it."),
            (
                right("7S", _("The table adds up to 12. No card can sweep that.")),
                wrong("4H", _("That left 9, and {QD} sweeps it. The computer scores 1 point."), then="QDx2S+3C+4H"),
            ),
        ),
    ),
    _(
        "When the deck runs out, a point each goes to most cards, most coins, the settebello "
        "and the best sevens (the primiera). We do the counting."
    ),
)

IN_PAIRS = Lesson(
    _("Your partner sits opposite, and you share one pile of captures. The first pair to 11 points wins."),
    (
        Step(
            Position(("KD", "JS", "7H 3C AS", ""), "KS 7D 2H 5C", played="KDxKS JS"),
            _("Your partner has started your side’s pile with two kings. Add the best card on the table."),
            (
                right("7Hx7D", _("You capture the settebello: 1 point for you both.")),
                wrong(OTHERS, _("That leaves {7D} to an opponent, who plays before your partner can.")),
            ),
        ),
        Step(
            Position(("KD", "JS 7S 6H", "5D", ""), "KS 3C 2S JH", played="KDxKS"),
            _("The player after you, on your right, is always an opponent. Leave them nothing to sweep."),
            (
                wrong(
                    "JSxJH",
                    _("Your capture left only 5 on the table. They score 1 point for the sweep."),
                    then="5Dx2S+3C",
                ),
                right(OTHERS, _("The table is too big to sweep. Sometimes it pays to pass up a capture.")),
            ),
        ),
    ),
    _("Captures and points are as in Scopa for two. Before you play, look at what you would leave."),
    builds_on="scopa",
)

SCOPONE = Lesson(
    _(
        "This is Scopa in pairs, with the whole deck dealt at once. "
        "Share a pile with your partner, opposite, and reach 21 points first."
    ),
    (
        Step(
            Position(("KD 4S 4H 4D AS AC 2C 3D 5S", "", "", ""), "4C 2H 3S 5H"),
            _("You hold the other three 4s, so nobody else can sweep a lone 4. Capture everything but {4C}."),
            (
                right(
                    "KDx2H+3S+5H",
                    _("You capture three cards, and leave no sweep. Counting each rank is the heart of Scopone."),
                ),
                wrong(OTHERS, _("There is a better move. The 2, 3 and 5 add up to your king.")),
            ),
        ),
        Step(
            Position(("6H 6D", "6C", "6S 5S 5H 4S 4H 3S 3H AS AH", "2C"), "KS KH QS JS", played="6H 6Cx6H"),
            _("Your partner laid a 6, which hints at a second, and an opponent took it. Lay a card for your partner."),
            (
                right(
                    "6S",
                    _("Your partner captures it with the last 6. Lay the ranks that your partner lays."),
                    then="2C 6Dx6S",
                ),
                wrong(
                    OTHERS, _("Nothing says that your partner can match that. Two 6s are gone, and you hold the third.")
                ),
            ),
        ),
    ),
    _("Captures and points are as in Scopa. No more cards will come, so remember what has gone."),
    builds_on="scopa",
)
