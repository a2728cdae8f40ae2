import { gettext, ngettext } from "../../i18n.js";
import { takenBy } from "../moves.js";

/** @type {import("../types.js").Wording} */
export default {
  manner: (move) => (takenBy(move).length ? "take" : "lay"),
  reasons: {
    sweep: () => gettext("It clears the table: a scopa, worth a point."),
    settebello: () => gettext("You win the settebello, %(cards)s, which is a point by itself."),
    re_bello: () => gettext("You win %(cards)s, which is a point by itself at this table."),
    napola: () => gettext("It brings your napola to %(number)s points."),
    coins_won: () => gettext("That makes %(number)s of the ten %(coins)s, so the point for them is certain."),
    cards_won: () => gettext("That makes %(number)s of the forty cards, so the point for most cards is certain."),
    primiera_seven: () => gettext("You win %(cards)s, and 7s count most in the primiera."),
    coins: () => gettext("You win %(cards)s: that makes %(number)s of the six %(coins)s that you need for a point."),
    primiera_card: ({ count }) =>
      ngettext(
        "For the primiera, %(cards)s becomes your best card of its suit.",
        "For the primiera, %(cards)s become your best cards of their suits.",
        count,
      ),
    late_capture: () => gettext("The deal is ending, and whoever captures last also takes what is left on the table."),
    cards: () => gettext("That makes %(number)s of the 21 cards that you need for a point."),

    out_of_reach: () => gettext("No card that they can hold takes it on their next play."),
    sets_up: () => gettext("If they capture nothing, %(kept)s can take %(cards)s next turn."),
    hardest_to_take: ({ number }) =>
      number === 1
        ? gettext("Only one unseen card can take it. Any other card that you could lay down is easier to take.")
        : gettext(
            "Only %(number)s unseen cards can take it. Any other card that you could lay down is easier to take.",
          ),
    only_its_like: ({ number }) =>
      number === 1
        ? gettext("Only a card of the same rank can take it, and just one is unseen.")
        : gettext("Only a card of the same rank can take it, and %(number)s are unseen."),
    cheap_card: () =>
      gettext("It is not one of the %(coins)s, nor a 7, a 6 or an ace, which count most in the primiera."),

    too_much_to_sweep: () => gettext("The table will add up to %(number)s, too much for any card to sweep."),
    no_sweeper_left: () => gettext("The table will add up to %(number)s, and they cannot score a scopa with that."),
    fewest_sweepers: () => gettext("Every move risks a scopa, and this one least: only %(any)s would sweep."),
    settebello_shielded: () => gettext("No card that they can hold takes %(cards)s on their next play."),
    nothing_for_a_seven: () => gettext("It leaves nothing that a 7 of theirs could take for the primiera."),
    primiera_kept: () => gettext("You keep %(kept)s off the table: it counts high in the primiera."),
    coin_kept: () => gettext("You keep %(kept)s off the table: it counts towards the point for %(coins)s."),
    capture_waits: () => gettext("If they capture nothing, %(kept)s can take %(cards)s next turn."),

    sweep_open: ({ count }) =>
      count === 1
        ? gettext("It leaves a scopa open to %(cards)s.")
        : gettext("The table will add up to %(value)s, and %(count)s unseen cards would sweep it for a scopa."),
    sweep_certain: () => gettext("They hold %(cards)s, so it gives them a scopa."),
    settebello_exposed: () => gettext("It leaves the settebello where they may be able to take it."),
    seven_exposed: () => gettext("It lays down a 7, the best card for the primiera, where they may take it."),
    seven_invited: () => gettext("If they hold a 7, it gives them a capture that helps their primiera."),
    coin_exposed: () => gettext("It lays down one of the %(coins)s where they may take it."),
    easy_to_take: ({ number }) =>
      number === 1
        ? gettext("There is one unseen card that can take it.")
        : gettext("There are %(number)s unseen cards that can take it."),
  },
};
