import { worthInWords } from "../../games/thirds.js";
import { gettext } from "../../i18n.js";

/** @type {import("../types.js").Wording} */
export default {
  manner: (_, board) => (board.trick.length ? "play" : "lead"),
  fractions: { parts: 3, say: worthInWords },
  reasons: {
    last_trick: () => gettext("It lets you make certain of the last trick, which is worth a whole point."),
    all_winners: () => gettext("Nothing they hold beats any of your cards, so all the remaining tricks are yours."),
    ace_caught: () => gettext("Their only card in %(suit)s is %(cards)s, so they must give it to you."),
    ace_hunted: () =>
      gettext("They hold %(cards)s and cannot win this trick: they lose the ace, or a card guarding it."),
    ace_cashed: () => gettext("Nothing they can hold beats it, so its whole point is safely yours."),
    squeeze: () => gettext("They have no %(suit)s, and every card that they could throw away gives you points."),
    known_void: () => gettext("They have no %(suit)s, so it is certain to win, and they must throw something away."),
    last_of_suit: () => gettext("It is certain to win, and it draws %(cards)s, their last card in the suit."),
    sure_winner: () => gettext("Nothing they can hold beats it, so you take the trick and keep the lead."),
    one_danger: () => gettext("Only %(any)s can beat it, and that card may still be in the stock."),
    draws_out: () => gettext("It may draw out %(cards)s, the only card left that beats %(kept)s in your hand."),
    costly_to_beat: () => gettext("To beat it they must spend %(any)s. Otherwise the trick is yours."),
    exit: () => gettext("They are certain to win it, and must then lead to you."),
    long_suit: () =>
      gettext(
        "You hold %(number)s %(suit)s, and no suit of yours is longer. Once they have none, any that you lead will win.",
      ),
    sequence: () =>
      gettext("No card still out ranks between this one and %(kept)s, so what you keep is just as strong."),
    few_beat_it: () => gettext("Only %(number)s unseen cards beat it, so it wins or draws one of them out."),
    beats_known: () => gettext("None of the cards that you know they hold can beat it."),
    own_ace: () => gettext("You hold %(kept)s yourself, so they cannot score an ace by taking this trick."),
    no_ace_to_fear: () => gettext("They cannot hold %(cards)s, so they cannot score an ace by taking this trick."),
    cheap_lead: () => gettext("It is worth nothing, so it adds no points to the trick if they take it."),
    lone_card: () => gettext("It is your only card in %(suit)s, so your other suits stay whole."),

    ace_taken: () => gettext("It captures %(cards)s, a whole point."),
    ace_home: () => gettext("You play last, so the ace wins the trick and its whole point is safe."),
    cheapest_win: () => gettext("It is your lowest card that wins, and the trick is worth %(points)s."),
    takes_points: () => gettext("It wins %(points)s, and the lead."),
    takes_lead: () => gettext("It wins the lead without spending a card that scores."),
    holds_up: ({ number }) =>
      number
        ? gettext("Letting this trick go costs only %(points)s, and saves %(kept)s for later.")
        : gettext("Letting this trick go costs no points, and saves %(kept)s for later."),
    gives_nothing: () => gettext("You cannot win this trick, so add no points to it."),
    gives_least: () => gettext("You cannot win, and every card you may play scores. This one adds only ⅓ of a point."),
    spare_loser: () => gettext("They hold %(cards)s, which could beat it if you led it later."),

    guard_kept: () => gettext("You keep %(rest)s, so that one lead of %(any)s cannot force out %(first)s."),
    buongioco_chased: () => gettext("You keep %(kept)s together: drawing %(any)s would score a buongioco."),
    catcher_kept: () => gettext("You keep %(kept)s, which could still catch %(cards)s."),
    winners_kept: () => gettext("You keep %(kept)s, which no card still out can beat."),
    ace_held_back: () => gettext("You hold back %(kept)s, which could be lost to %(any)s."),

    ace_given: () => gettext("It hands them an ace, a whole point."),
    ace_exposed: () => gettext("It offers a whole point to %(any)s."),
    feeds_ace: () => gettext("They hold %(cards)s, and this lead lets them win with it."),
    may_feed_ace: () => gettext("If they hold %(cards)s, this lead lets them win with it."),
    last_trick_lost: () => gettext("It lets them take the last trick, which is worth a whole point."),
    guard_lost: () => gettext("It leaves %(kept)s short of guards against %(cards)s."),
    buongioco_broken: () => gettext("Kept with %(kept)s, it would score a buongioco if you drew %(any)s."),
    catcher_spent: () => gettext("It is your only card that can catch %(cards)s."),
    points_given: () => gettext("It lets them have a trick worth %(points)s."),
    winner_thrown: () => gettext("It throws away a card that nothing still out can beat."),
    lead_lost: () => gettext("They can take it with %(cards)s, and the lead too."),
    top_spent: () => gettext("It spends a high card that could win you the lead later."),
  },
};
