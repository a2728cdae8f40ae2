/** Briscola, for two and in pairs: principles, then faults, then what partners tell each other. */

import { gettext, ngettext } from "../../i18n.js";

/** @type {import("../types.js").Wording} */
export default {
  manner: (_, board) => (board.trick.length ? "play" : "lead"),
  reasons: {
    game_won: () => gettext("Count to 61, which wins the game: this trick is certain to get you there."),
    sure_winner: () => gettext("Take a trick that is certain: nothing they can hold beats this card."),
    trump_lowest: () => gettext("With only trumps in hand, part with the lowest."),
    trump_shuts_out: () =>
      gettext("A trump stops them from winning with a carico: only a higher trump can take this trick."),
    trump_firm: () => gettext("Use a trump that is hard to beat: only %(any)s can take it."),
    partner_fed: () =>
      gettext("Lead points to your partner’s top trump: with %(cards)s they can bring these %(number)s home."),
    turned_bid: () =>
      gettext(
        "The last draw is worth losing a trick for: if they take this one, %(cards)s, a trump, comes to your side.",
      ),
    carico_ventured: () => gettext("Risk a carico when few trumps are left: only %(any)s can beat it."),
    safe_suit: () =>
      gettext("Choose a suit whose carichi cannot hurt you: they cannot hold the ace or the 3 of %(suit)s."),
    carico_few: () =>
      gettext("Choose the suit with fewer carichi against you: in %(suit)s only one can beat you, %(cards)s."),
    suit_topped: () => gettext("The top card left in a suit makes a strong lead: they must spend a trump to take it."),
    hard_to_beat: () => gettext("A good lead is hard to beat: they need a trump, or else %(any)s."),
    hard_least: () =>
      gettext("Outside trumps, choose the card with the fewest above it: in its suit, %(count)s can beat this one."),
    points_fewest: () => gettext("When every lead but a trump risks points, risk the fewest: here, %(number)s."),
    points_spared: () => gettext("When you lead, they choose after seeing your card, so risk no points."),
    carico_home: () => gettext("Bring a carico home when nothing can beat it: you score %(number)s points."),
    trump_used: () => gettext("This is what trumps are for: there is a carico to capture, %(cards)s."),
    carico_covered: () =>
      gettext("Protect your partner’s carico: now only a higher trump than yours can take %(cards)s."),
    trick_in_suit: () => gettext("Win in the suit led when you can: %(number)s points, and no trump spent."),
    higher_not_needed: () => gettext("Trump as low as you can: this one is enough for now, so you keep %(kept)s."),
    trick_won: () => gettext("Take points while they are certain: this trick brings %(number)s of them."),
    points_banked: () => gettext("Use a scoring trump on a sure trick: its own %(number)s points come home with it."),
    trick_secured: () =>
      gettext("Make sure of a doubtful trick: your partner’s card could be beaten, and yours cannot."),
    trick_contested: () =>
      gettext("Take the upper hand without a trump: the next player must then beat you or lose the trick."),
    lead_won: () => gettext("Win a trick to choose the next lead."),
    points_to_partner: () =>
      gettext("Load a trick that your partner is sure of: your %(number)s points are safe there."),
    points_ventured: () => gettext("Back your partner when the risk is small: only %(any)s can beat their card."),
    points_on_trump: () => gettext("Add points to your partner’s trump: only a higher trump can take them."),
    partner_left: () => gettext("Do not fight your partner for a trick: their card is winning, so save %(kept)s."),
    points_wait: () => gettext("Add points only to a sure trick: an opponent may still beat your partner’s card."),
    partner_covers: () => gettext("Play to your partner’s hand: they can beat the best card so far with %(any)s."),
    partner_last: () =>
      gettext("The time to risk a carico is when your partner plays last: they see every card before they choose."),
    partner_to_come: () => gettext("When your partner has still to play, risk no points and leave the trick to them."),
    turned_won: () => gettext("The last draw is worth losing a trick for: %(cards)s, a trump, comes to your side."),
    trick_not_worth_it: () =>
      gettext("Save trumps for rich tricks: this one has under 10 points, too few for %(kept)s."),
    trick_ducked: () => gettext("Playing last is an advantage: let this small trick go, and they must lead."),
    points_withheld: () => gettext("When you cannot win a trick, add no points to it."),
    points_least: () => gettext("When you cannot win, give the least: none of your cards is worth less."),
    carico_saved: () => gettext("Risk no carico on a doubtful trick: %(kept)s would not be safe here."),
    trump_waits: (count) =>
      ngettext(
        "Spend no trump yet: %(kept)s may capture the last carico that is still out.",
        "Spend no trump yet: %(kept)s may capture one of the %(count)s carichi that are still out.",
        count,
      ),
    trump_kept: () => gettext("Spend no trump yet: %(kept)s beats any card of another suit."),
    higher_kept: () => gettext("Spend the lower trump first: %(kept)s can win more tricks later."),
    points_kept: () => gettext("Keep scoring cards for tricks that you win: %(kept)s is worth %(number)s points."),

    game_lost: () => gettext("It lets them reach 61, which wins the game."),
    carico_given: () => gettext("It hands them a card worth 10 points or more."),
    carico_exposed: () => gettext("It puts a card worth 10 points or more on a trick that they may win."),
    turned_lost: () => gettext("Winning this trick lets them draw %(cards)s, a trump."),
    trick_given: () => gettext("It lets them have %(number)s points, in a trick that you could fight for."),
    carico_invited: () => gettext("It lets them win with a carico, if they hold %(any)s."),
    points_given: () => gettext("It adds %(number)s points to their trick."),
    points_risked: () => gettext("It puts %(number)s points at risk."),
    points_unbanked: () => gettext("It misses a chance to bring %(kept)s home, with its %(number)s points."),
    lead_taken: () => gettext("It wins 4 points at most, and then you must lead while they play last."),
    partner_burdened: () => gettext("It leaves the trick to your partner, when you could get ahead yourself."),
    trick_open: () => gettext("It leaves the trick open to a higher card of the suit led."),
    easy_to_beat: (count) =>
      ngettext(
        "It is easier to take without a trump: one card of its suit could do it.",
        "It is easier to take without a trump: %(number)s cards of its suit could do it.",
        count,
      ),
    trump_led: () => gettext("It spends a trump before there is anything to capture."),
    trump_thrown: () => gettext("It throws a trump under a higher one."),
    partner_overtaken: () => gettext("It spends a trump on a trick that your partner is already winning."),
    higher_spent: () => gettext("It is higher than you need, since %(kept)s also beats what is on the table."),
    higher_used: () => gettext("It uses up a higher trump, when you also hold %(kept)s."),
    trump_wasted: () => gettext("It spends a trump when there is no carico on the table to capture."),

    heard_trumps: () => gettext("You can see your partner’s hand: in trumps they have %(cards)s."),
    heard_carico: () => gettext("By playing %(cards)s, your partner asks you to win this trick."),
    heard_trump: () => gettext("By playing %(cards)s, a trump, your partner shows that they want this trick."),
    heard_blank: () => gettext("Your partner has staked nothing, so there are no points of theirs to protect."),
    tells_carico: () => gettext("It asks your partner to protect the trick with a trump."),
    tells_trump: () => gettext("A trump this hard to beat invites your partner to add points."),
    tells_blank: () => gettext("It tells your partner that there is nothing yet to spend a trump on."),
  },
};
