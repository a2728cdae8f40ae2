/** Scopa, for two and in pairs, and Scopone: principles, then faults, then what partners tell each other. */

import { gettext, ngettext } from "../../i18n.js";
import { takenBy } from "../moves.js";

/** @type {import("../types.js").Wording} */
export default {
  manner: (move) => (takenBy(move).length ? "take" : "lay"),
  reasons: {
    scopa_made: () => gettext("Clear the table when you can: a scopa is a point at once."),
    settebello_won: () => gettext("The settebello comes first: %(cards)s is a point by itself."),
    re_bello: () => gettext("At this table %(cards)s is a point by itself, so take it while you can."),
    napola: () => gettext("Build your run of %(coins)s: this brings your napola to %(number)s points."),
    coins_won: () => gettext("Make a point certain: this gives you more than half of the %(coins)s."),
    cards_won: () => gettext("Make a point certain: this gives you more than half of the cards."),
    seven_won: () => gettext("Go for 7s, which count most in the primiera: you win %(cards)s."),
    sweep_too_high: () => gettext("Leave more than 10 on the table: then no card can clear it for a scopa."),
    sweep_counted_out: () =>
      gettext("Count the cards that have gone: the next player cannot make a scopa of what this leaves."),
    sweep_few: () => gettext("Keep the risk of a scopa small: only %(any)s would clear the table."),
    settebello_shielded: () =>
      gettext("If you cannot take the settebello, shield it: the next player cannot capture %(cards)s."),
    pairs_mended: () => gettext("On the dealer’s side, undo a spariglio: this leaves fewer ranks unpaired."),
    pairs_broken: () =>
      gettext("Against the dealer, play for spariglio: taking a sum here leaves more ranks unpaired."),
    pairs_kept: () => gettext("On the dealer’s side, avoid spariglio: take like with like."),
    coins_gathered: () => gettext("Collect %(coins)s, since six make a point: with %(cards)s you have %(number)s."),
    primiera_card: () => gettext("After 7s, go for 6s and aces: you improve your primiera with %(cards)s."),
    last_capture: () =>
      gettext("Capture late in the hand: whoever captures last also takes what is left on the table."),
    cards_gathered: () => gettext("Every card counts, since 21 make a point: this brings you to %(number)s."),
    reach_none: () =>
      gettext("The safest card is one that cannot be taken: the next player can hold nothing that captures this one."),
    rank_doubled: () =>
      gettext("A rank that you hold more of is safer: with %(cards)s in your hand, fewer are left to match it."),
    rank_of_partner: () =>
      gettext("Repeat the rank that your partner laid down: they may hold another to take it with."),
    capture_set_up: () => gettext("Prepare your next capture: if they take nothing, %(kept)s can take %(cards)s."),
    reach_by_rank: () => gettext("A card that fits no sum is hard to take: only another of its rank can do it."),
    reach_few: (count) =>
      ngettext(
        "Count who can take it: only %(count)s unseen card can capture this one.",
        "Count who can take it: only %(count)s unseen cards can capture this one.",
        count,
      ),
    seven_starved: () => gettext("Give their 7s nothing to take: a 7 that captures goes into their primiera."),
    primiera_kept: () => gettext("Keep 7s and 6s off the table: %(kept)s counts high in the primiera."),
    coins_kept: () => gettext("Keep %(coins)s off the table: %(kept)s counts towards the point for them."),
    capture_waits: () => gettext("A capture can wait: if they take nothing, %(kept)s can still take %(cards)s."),
    cheap_card: () => gettext("Give up what matters least: this is no 7, 6 or ace, and not one of the %(coins)s."),

    scopa_missed: () => gettext("It passes up the chance to clear the table."),
    sweep_open: (count) =>
      ngettext(
        "It leaves %(value)s on the table, and %(count)s unseen card would make a scopa of it.",
        "It leaves %(value)s on the table, and %(count)s unseen cards would make a scopa of it.",
        count,
      ),
    sweep_certain: () => gettext("They hold %(cards)s, so it gives them a scopa."),
    settebello_exposed: () => gettext("It leaves the settebello where the next player may take it."),
    primiera_exposed: () => gettext("It lays down one of the best cards for the primiera where they may take it."),
    coins_exposed: () => gettext("It lays down one of the %(coins)s where they may take it."),
    seven_missed: () => gettext("It passes up a 7, the best card for the primiera."),
    pairs_spoiled: () => gettext("It makes a spariglio, and on the dealer’s side you want the ranks paired."),
    pairs_restored: () => gettext("It undoes a spariglio, which helps the dealer’s side."),
    pairs_unbroken: () => gettext("It misses a spariglio, which would hurt the dealer’s side."),
    capture_declined: () => gettext("It takes nothing, when you could capture."),
    coins_missed: () => gettext("It wins fewer %(coins)s than you could."),
    cards_missed: () => gettext("It wins fewer cards than you could."),
    seven_invited: () => gettext("If the next player holds a 7, it gives them a capture for their primiera."),
    reach_easy: (count) =>
      ngettext(
        "It is easier to take: %(number)s unseen card could capture it.",
        "It is easier to take: %(number)s unseen cards could capture it.",
        count,
      ),
    sums_left: () => gettext("It leaves a sum on the table, so the next player may take several cards with one."),

    heard_rank: () => gettext("Your partner laid down %(cards)s, which by custom hints at another of that rank."),
    tells_rank: () => gettext("It hints to your partner that you hold another of this rank."),
  },
};
