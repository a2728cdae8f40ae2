"""The lessons of the Tressette family."""

from django.utils.translation import gettext_lazy as _

from spizzichino_site.lessons.positions import Position
from spizzichino_site.lessons.steps import OTHERS, Lesson, Step, right, wrong

SPIZZICHINO = Lesson(
    _(
        "You each play a card, and the better one wins both: "
        "that is a trick. Win tricks that hold aces, 3s, 2s and figures, and reach 21 points first."
    ),
    (
        Step(
            Position(("7H", "KH 4H JS 6S 5S 7C 4C QD 6D 5D"), played="7H"),
            _("The computer has led {7H}, and you must follow with the same suit. Win with a higher card."),
            (
                right("KH", _("You win ⅓ of a point, which is what each figure is worth. Then you each draw a card.")),
                wrong("4H", _("The computer wins, as a 4 is lower than a 7. Try {KH}.")),
            ),
        ),
        Step(
            Position(("KS", "3S QS 7S 6H 5H JC 7C 4C 6D 5D"), played="KS"),
            _("Here the 3 is highest, then the 2, then the ace, as the strip below shows. Beat {KS}."),
            (
                right("3S", _("You win ⅔ of a point. A 3 or a 2 is worth a third, like a figure.")),
                wrong(OTHERS, _("The computer wins. Only a 3, a 2 or an ace is higher than a king.")),
            ),
        ),
        Step(
            Position(("AD", "2D KD 5D QS 6S 7H 4H JC 6C 5C"), played="AD"),
            _("An ace is the prize, worth a whole point. Capture {AD}."),
            (
                right("2D", _("You win 1⅓ points. Catching aces is what 3s and 2s are for.")),
                wrong(OTHERS, _("The computer wins, and keeps its ace. Only a 3 or a 2 is higher.")),
            ),
        ),
        Step(
            Position(("4C", "3S 6S 5S AH 7H 4H KD 7D 6D 5D"), played="4C"),
            _("You have no {C}, so you may play anything, but you cannot win. Give away as little as you can."),
            (
                wrong("AH", _("The computer wins 1 point, as there are no trumps. Throw a 4, 5, 6 or 7.")),
                wrong("3S KD", _("The computer wins ⅓ of a point, as there are no trumps. Throw a 4, 5, 6 or 7.")),
                right(OTHERS, _("The computer wins 0 points. The 4, 5, 6 and 7 are worth nothing.")),
            ),
        ),
        Step(
            Position(("KS 7S 6S AH 6H 5H 7C 5C 4C 6D", "4S"), stock="5D 3H", played="KS 4S"),
            _(
                "Every card drawn is shown, and the computer has just drawn {3H}. "
                "Lead a card that you would not mind losing."
            ),
            (
                wrong(
                    "AH", _("The computer wins 1⅓ points with the 3 that you saw. Lead a low card instead."), then="3H"
                ),
                right(OTHERS, _("Your ace is safe. Hold it back while {3H} is waiting for it.")),
            ),
        ),
        Step(
            Position(("3D 2D AD KS 6S 7H 5H JC 6C 4C", "")),
            _("The 3, 2 and ace of one suit earn a bonus, called a buongioco. Lead any card to claim yours."),
            (right(OTHERS, _("You score 3 points at once. Three aces, three 2s or three 3s earn the same.")),),
        ),
    ),
    _("The last trick is worth a point too, and spare thirds are dropped. We do the counting."),
)

PIZZICHINO = Lesson(
    _(
        "This is Spizzichino with no stock: "
        "you each have two packets instead. Win aces, 3s, 2s and figures, and reach 31 points first."
    ),
    (
        Step(
            Position(
                ("7H", "4H 7S 6S 5S 7C 5C 4C 7D 6D 5D"), stock="JS . . . . KH 6C . . . JD . . . . QS", played="7H"
            ),
            _("The two lower packets are yours, and you may play their top cards too. Use one to beat {7H}."),
            (
                right("KH", _("You win ⅓ of a point. Then the packet’s next card is turned up.")),
                wrong("4H", _("The computer wins. Look at your packets, where {KH} is waiting.")),
            ),
        ),
        Step(
            Position(
                ("5C", "KS 7S 6S 5S QH 6H 4H 7D 6D 5D"), stock="JS . . . . 7C AD 4D . . JD . . . . QS", played="5C"
            ),
            _("Your packets count when you must follow suit. Find your only card of {C}."),
            (right("7C", _("You win, and uncover {AD}. An ace, 2 or 3 that turns up is plucked into your hand.")),),
        ),
    ),
    _("You both see every packet’s top card. Look at the computer’s before you lead."),
    builds_on="spizzichino",
)

IN_PAIRS = Lesson(
    _(
        "Your partner sits opposite, your tricks count together, and there is no stock. "
        "The first pair to 31 points wins."
    ),
    (
        Step(
            Position(("4H AS 2C 3D", "3H 2S AC", "5H 2H AD 3C", "AH 6H 3S 2D KS 5S QC 7C 4C 6D"), played="4H 3H 5H"),
            _("Your partner, opposite, is winning with {3H}. You play last, so give them all that you can."),
            (
                right("AH", _("Your partner wins 1⅓ points for you both. That ace is safe for good.")),
                wrong("6H", _("Your partner wins only ⅓ of a point. This was the moment for your ace.")),
            ),
        ),
        Step(
            Position(
                ("7H 2H AD 3C", "4H AH 3S 2D", "3H 6H 2S AC KS 5S QC 7D 6D 4D", "JH AS 2C 3D"), played="7H!busso 4H"
            ),
            _("Your partner has led {H} and called “busso”. It means: play your best card of this suit."),
            (
                right("3H", _("You win ⅔ of a point. A busso also asks you to lead that suit back."), then="JH"),
                wrong(
                    "6H", _("They win, with only a jack. Your partner asked for your best, which is {3H}."), then="JH"
                ),
            ),
        ),
        Step(
            Position(("5C 3H KH 6H 2S QS 7S AD JD 4D", "AH 3S 2D", "2H AC 3D", "AS 2C 3C")),
            _(
                "When you lead, you may call too: "
                "“volo” says that it is your last of that suit. Press Volo, then play {5C}."
            ),
            (
                right(
                    "5C!volo",
                    _(
                        "Now the whole table knows that you have no more {C}. "
                        "The third call, “striscio”, says that you have more."
                    ),
                ),
                wrong(OTHERS, _("That is allowed, but it is no volo. Press Volo first, and then play {5C}.")),
            ),
        ),
    ),
    _("Ranks, points and buongiochi are as in Spizzichino. You never have to call."),
    builds_on="spizzichino",
)
