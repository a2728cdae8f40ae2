/** Scopa, for two and in pairs, and Scopone: principles, then faults, then what partners tell each other. */

import { gettext, ngettext } from "../../i18n.js";

/** @type {import("../types.js").Wording} */
export default {
  manner: ({ takes }) => (takes.length ? "take" : "lay"),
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
    sweep_passed: () =>
      gettext(
        "Remember what they pass up: a scopa needs %(any)s, and the next player laid a card down when that rank would have captured.",
      ),
    settebello_shielded: () =>
      gettext("If you cannot take the settebello, shield it: the next player cannot capture %(cards)s."),
    pairs_mended: () =>
      gettext("On the dealer’s side, undo a spariglio: fewer unpaired ranks help you to the last capture."),
    pairs_broken: () =>
      gettext(
        "Against the dealer, play for spariglio: taking a sum unpairs ranks, which can cost their side the last capture.",
      ),
    pairs_kept: () =>
      gettext("On the dealer’s side, avoid spariglio: taking like with like helps you to the last capture."),
    coins_gathered: () =>
      gettext("Collect %(coins)s, since six make a point: with %(cards)s you have %(number)s so far."),
    coins_banked: () =>
      gettext(
        "Capture with your %(coins)s, so that you need not lay them down: %(cards)s gives you %(number)s of the six that make a point.",
      ),
    primiera_card: () => gettext("After 7s, go for 6s and aces: you improve your primiera with %(cards)s."),
    last_capture: () =>
      gettext("Capture late in the hand: whoever captures last also takes what is left on the table."),
    cards_gathered: () =>
      gettext("Even plain cards are worth taking: 21 make a point, and this brings you to %(number)s."),
    capture_made: () => gettext("Capture rather than lay down: a card that you lay down is there for them to take."),
    reach_none: () =>
      gettext("The safest card is one that cannot be taken: the next player can hold nothing that captures this one."),
    rank_doubled: () =>
      gettext(
        "A rank that you hold more of is safer to lay down: with %(cards)s in your hand, they are less likely to match it.",
      ),
    partner_served: () => gettext("Play for your partner’s hand too: leave them something to take."),
    capture_set_up: () => gettext("Prepare your next capture: if they take nothing, %(kept)s can take %(cards)s."),
    reach_by_rank: () => gettext("A card that fits no sum is hard to take: only another of its rank can do it."),
    reach_passed: () =>
      gettext(
        "Remember what they pass up: the next player laid a card down when this rank would have captured, so may hold none.",
      ),
    reach_few: (count) =>
      ngettext(
        "Count who can take it: only one unseen card can capture this one.",
        "Count who can take it: only %(count)s unseen cards can capture this one.",
        count,
      ),
    seven_starved: () => gettext("Give their 7s nothing to take: a 7 that captures goes into their primiera."),
    primiera_kept: () => gettext("Keep 7s and 6s off the table: %(kept)s would count high in their primiera."),
    coins_kept: () => gettext("Keep %(coins)s off the table: six of them make a point, so hold on to %(kept)s."),
    capture_waits: () => gettext("A capture can wait: if they take nothing, %(kept)s can still take %(cards)s."),
    capture_reserved: () =>
      gettext("Do not hurry a capture: the next player cannot take %(cards)s, and you keep %(kept)s for it."),
    cheap_card: () => gettext("Give up what matters least: this is no 7, 6 or ace, and not one of the %(coins)s."),
    table_tight: (count) =>
      ngettext(
        "Leave little to take: only one unseen card could capture anything after this.",
        "Leave little to take: only %(count)s unseen cards could capture anything after this.",
        count,
      ),

    scopa_missed: () => gettext("It passes up the chance to clear the table."),
    sweep_open: (count) =>
      ngettext(
        "It leaves a total of %(value)s on the table, and one unseen card would make a scopa of it.",
        "It leaves a total of %(value)s on the table, and %(count)s unseen cards would make a scopa of it.",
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
    partner_robbed: () => gettext("It takes %(cards)s, which your partner laid down and may have meant to take."),
    capture_declined: () => gettext("It takes nothing, when you could capture."),
    capture_hurried: () =>
      gettext("It spends a capture that could wait: you could leave %(cards)s out of the next player’s reach."),
    coins_missed: () => gettext("It wins fewer %(coins)s than you could."),
    cards_missed: () => gettext("It wins fewer cards than you could."),
    seven_invited: () => gettext("If the next player holds a 7, it gives them a capture for their primiera."),
    reach_easy: (count) =>
      ngettext(
        "It is easier to take: one unseen card could capture it.",
        "It is easier to take: %(number)s unseen cards could capture it.",
        count,
      ),
    sums_left: () => gettext("It leaves a sum on the table, so the next player may take several cards with one."),
    table_loose: (count) =>
      ngettext(
        "It leaves more to take: one unseen card could capture something.",
        "It leaves more to take: %(number)s unseen cards could capture something.",
        count,
      ),

    heard_rank: () => gettext("Your partner laid down %(cards)s, so may hold another of that rank to take with."),
    tells_rank: () => gettext("It hints to your partner that you hold another of this rank."),
  },
};
