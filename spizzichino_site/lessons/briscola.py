"""The lessons of the Briscola family."""

from django.utils.translation import gettext_lazy as _

from spizzichino_site.lessons.positions import Position
from spizzichino_site.lessons.steps import OTHERS, Lesson, Step, right, wrong

FOR_TWO = Lesson(
    _(
        "You each play a card, and the better one wins both: "
        "that is a trick. The cards hold 120 points, and you need 61."
    ),
    (
        Step(
            Position(("5H", "KH 4H 6S"), "7D", played="5H"),
            _("The computer has led {5H}. Win the trick with a higher card of the same suit."),
            (
                right("KH", _("You win 4 points, for the king. Then you each draw a card.")),
                wrong("4H", _("The computer wins, as a 4 is lower than a 5. Try {KH}.")),
                wrong("6S", _("The computer wins, as {6S} is of another suit. Look for {H}.")),
            ),
        ),
        Step(
            Position(("KS", "3S 7S QS"), "7D", played="KS"),
            _("The ace is highest, and then comes the 3, as the strip below shows. Beat {KS}."),
            (
                right("3S", _("You win 14 points: 10 for the 3 and 4 for the king.")),
                wrong(OTHERS, _("The computer wins. Only an ace or a 3 is higher than a king.")),
            ),
        ),
        Step(
            Position(("AH", "2D KH 5C"), "7D", played="AH"),
            _("The card under the stock makes {D} trumps, which beat every other suit. Capture {AH}."),
            (
                right("2D", _("You win 11 points. Even the lowest trump beats an ace of another suit.")),
                wrong("KH", _("The computer wins 15 points. Only a trump beats an ace, so look for {D}.")),
                wrong("5C", _("The computer wins 11 points. Only a trump beats an ace, so look for {D}.")),
            ),
        ),
        Step(
            Position(("AD", "3D 4C KH"), "7D", played="AD"),
            _("Nothing beats the ace of trumps. You may play any suit, so give away as little as you can."),
            (
                right("4C", _("The computer wins only its own 11 points. Your 4 was worth nothing.")),
                wrong("3D", _("The computer wins 21 points. You never have to follow suit, so keep that 3.")),
                wrong("KH", _("The computer wins 15 points, with your king. Throw a card that is worth nothing.")),
            ),
        ),
        Step(
            Position(("AS 4C 3H", "2D 5H 6S"), "7D"),
            _("Whoever wins a trick leads to the next. Lead a card that you would not mind losing."),
            (
                right(
                    "4C", _("You win, and you risked nothing. Keep aces and 3s for when you play second."), then="5H"
                ),
                wrong(
                    "AS",
                    _("The computer wins 11 points with a small trump. An ace is too precious to lead."),
                    then="2D",
                ),
                wrong(
                    "3H", _("The computer wins 10 points with a small trump. A 3 is too precious to lead."), then="2D"
                ),
            ),
        ),
    ),
    _("Lead low, and save your trumps to catch aces and 3s."),
)

IN_PAIRS = Lesson(
    _("Your partner sits opposite, and your tricks count together. Between you, take 61 of the 120 points."),
    (
        Step(
            Position(("4S", "2D", "6S", "AH 5C 4D"), "7D", played="4S 2D 6S"),
            _("Your partner, opposite, is winning with a trump. You play last, so pile on the points."),
            (
                right("AH", _("Your partner wins 11 points for you both. That ace is safe for good.")),
                wrong("5C", _("Your partner wins 0 points. This was the moment for your ace.")),
                wrong("4D", _("You win 0 points, and waste a trump. The trick was already your side’s.")),
            ),
        ),
        Step(
            Position(("AS", "4C", "KS", "5D 3S 6H"), "7D", played="AS 4C KS"),
            _("This time your opponents are winning, and the trick is rich. Take it from them."),
            (
                right("5D", _("You win 15 points with one small trump.")),
                wrong(OTHERS, _("They win. Only a trump beats that ace, so look for {D}.")),
            ),
        ),
        Step(
            Position(
                ("KD 4D 4C", "6S 4S 3D", "QH 2C 6D", "JH 7D QD"),
                "AD",
                stock="3S 4H QC JC 6C 2S 6H QS JD 2D KC 5H 2H 5D 5C 7C AS 3C 5S AC AH KH 7S JS KS 7H 3H",
                played="4C 3D 6D QD 6S 4H JH 4D JC 3S QH 7D QC 6C KC 6H 2S 5D 5C 2D 2C 3C 5S 2H QS KD 4S JS 7C",
            ),
            _(
                "Once the stock is gone, you see your partner’s cards. "
                "The ace of trumps is there, so pile on the points."
            ),
            (
                right("AC", _("Your partner wins 22 points, with both aces."), then="5H AD"),
                wrong(
                    OTHERS,
                    _("Your partner wins only 11 points. Your own ace would have been safe in that trick."),
                    then="5H AD",
                ),
            ),
        ),
    ),
    _("Give points to your partner’s tricks, and nothing to the others."),
    builds_on="briscola",
)
