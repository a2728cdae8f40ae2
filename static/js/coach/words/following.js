/** Spizzichino, Pizzichino and Tressette: principles, then faults, then what partners tell each other. */

import { worthInWords } from "../../games/thirds.js";
import { gettext } from "../../i18n.js";

/** @type {import("../types.js").Wording} */
export default {
  manner: (_, board) => (board.trick.length ? "play" : "lead"),
  fractions: { parts: 3, say: worthInWords },
  reasons: {
    last_trick: () =>
      gettext("Aim for the last trick: it is worth a whole point, and this card lets you make certain of it."),
    ace_caught: () => gettext("A bare ace falls to a higher lead: an opponent’s only card in the suit is %(cards)s."),
    ace_hunted: () =>
      gettext("Hunt an ace from above: they hold %(cards)s, and must play it to your trick or spend a guard."),
    ace_cashed: () => gettext("Cash an ace once it is safe: nothing they can hold beats it."),
    suit_returned: () => gettext("Lead your partner’s suit back, so that their cards in it can win."),
    void_run: () =>
      gettext("Run a suit that they lack: with no %(suit)s, they cannot win and must throw something away."),
    sure_winner: () => gettext("Stay on lead with a sure winner: nothing they can hold beats it."),
    draws_out: () =>
      gettext(
        "Drive out the card that stops you: only %(cards)s beats this lead, and once it is gone nothing beats %(kept)s.",
      ),
    long_suit: () =>
      gettext(
        "Work on your longest suit: you have %(number)s %(suit)s, and once the others run out even the low ones win.",
      ),
    costly_to_beat: () => gettext("Make them pay for the trick: to win it they must spend %(any)s."),
    lead_passed: () =>
      gettext("Hand over the lead on purpose: they can only win this trick, and must then lead to you."),
    safe_suit: () => gettext("Choose a suit where no ace can punish you: they cannot play %(cards)s to this trick."),
    packets_shut: () =>
      gettext("Keep their packets shut: none shows %(suit)s, so following suit uncovers no card for them."),
    beats_known: () => gettext("Use the cards that you have seen: none that you know they hold beats this one."),
    points_spared: () => gettext("When a lead may lose, lead a card that scores nothing."),
    suit_idle: () => gettext("Choose a suit where you have nothing to protect: you hold no ace, 2 or 3 of %(suit)s."),
    suit_emptied: () =>
      gettext("Empty a short suit: with no %(suit)s left, you may throw what you like when they are led."),
    packet_opened: () => gettext("Use a packet when you can: it uncovers a new card, and saves your hand for later."),
    ace_taken: () => gettext("Never let an ace go by: this captures %(cards)s, a whole point."),
    ace_home: () => gettext("Bring an ace home when nothing can beat it: its whole point is safe in this trick."),
    ace_to_partner: () => gettext("Give an ace to a trick that your partner is sure of: a whole point, safely home."),
    busso_answered: () => gettext("Answer a busso with your best card of the suit."),
    points_to_partner: () => gettext("Add points to a trick that your partner is sure of."),
    points_ventured: () => gettext("Back your partner when the risk is small: only %(any)s can beat their card."),
    partner_left: () => gettext("Do not fight your partner for a trick: their card is winning, so save %(kept)s."),
    points_banked: () => gettext("Bring a court card home on a sure trick: later, its ⅓ of a point could be lost."),
    trick_won: () => gettext("Take points while they are certain: this trick brings %(points)s, and the lead."),
    lead_won: () =>
      gettext("Win the lead when it comes cheap: this card scores nothing, and you choose the next suit."),
    cheapest_win: () => gettext("Win with the lowest card that is sure to: then you keep %(kept)s."),
    forces_high: () => gettext("Make the next player pay: to beat this card they must spend %(any)s."),
    trick_contested: () =>
      gettext("Do not let them win cheaply: the next player must now beat your card or lose the trick."),
    trick_ducked: () =>
      gettext("Not every trick is worth winning: this one has ⅓ of a point at most, so save %(kept)s."),
    points_withheld: () => gettext("When you cannot win a trick, add no points to it."),
    points_least: () =>
      gettext("When you cannot win, give the least: every card you may play scores, and this one only ⅓ of a point."),
    partner_to_come: () => gettext("When your partner has still to play, risk no points and leave the trick to them."),
    points_wait: () => gettext("Add points only to a sure trick: an opponent may still beat your partner’s card."),
    loser_thrown: () => gettext("Throw a card that is unlikely to win: they hold %(cards)s, which beats it."),
    long_kept: () => gettext("Keep a long suit whole: your %(held)s may win tricks once the others run out."),
    guard_kept: () =>
      gettext("Keep your high cards guarded: while you hold %(rest)s, %(any)s cannot force out %(first)s."),
    buongioco_chased: () => gettext("Hold cards that may become a buongioco: %(kept)s need only %(any)s."),
    catcher_kept: () => gettext("Keep a higher card for an ace that is still out: %(kept)s may yet catch %(cards)s."),
    ace_kept: () => gettext("Hold an ace back until it is safe: %(kept)s could still be lost to %(any)s."),
    winner_kept: () => gettext("Keep a sure way to win the lead: no card still out beats %(kept)s."),
    higher_kept: () => gettext("Part with the lower card of a suit first: %(kept)s has more chance to win later."),
    hard_to_beat: () => gettext("A good lead is hard to beat: only %(any)s can take this one."),
    partner_trusted: () =>
      gettext("When your partner is sure of the trick, you need no strength: play a card that you can spare."),
    loser_spent: () => gettext("Part with a card that has little future: %(count)s cards still out beat this one."),

    ace_given: () => gettext("It hands them an ace, a whole point."),
    ace_exposed: () => gettext("It offers an ace, a whole point, to %(any)s."),
    ace_unguarded: () => gettext("It loses an ace, a whole point, unless your partner can win the trick."),
    ace_fed: () => gettext("They hold %(cards)s, and this lets them win a whole point with it."),
    ace_invited: () => gettext("If they hold %(cards)s, this lets them win a whole point with it."),
    ace_stranded: () => gettext("It misses a chance to bring %(kept)s home, out of reach of %(any)s."),
    last_trick_lost: () => gettext("It lets them take the last trick, which is worth a whole point."),
    busso_ignored: () => gettext("It is not your best card of the suit, which is what your partner’s busso asked for."),
    busso_dropped: () => gettext("It does not lead back the suit that your partner’s busso asked for."),
    partner_overtaken: () => gettext("It spends a higher card on a trick that your partner had already won."),
    guard_lost: () => gettext("It leaves %(kept)s short of guards against %(cards)s."),
    buongioco_broken: () => gettext("It breaks up a possible buongioco: with %(kept)s, it needs only %(any)s."),
    trick_given: () => gettext("It lets them have a trick worth %(points)s that you could win."),
    points_given: () => gettext("It adds %(points)s to their trick."),
    winner_thrown: () => gettext("It throws away a card that nothing left in its suit can beat."),
    catcher_spent: () => gettext("It spends your only card that can catch %(cards)s."),
    lead_lost: () => gettext("They can take it with %(cards)s, and the lead too."),
    cheapest_missed: () => gettext("It is higher than you need, since %(kept)s wins as well."),
    winner_spent: () => gettext("It uses up a high card that could win you the lead later."),
    points_unbanked: () => gettext("It misses a chance to bring %(kept)s home, with its ⅓ of a point."),
    trick_declined: () => gettext("It lets them win the trick and lead next, without a fight."),
    points_risked: () => gettext("It puts ⅓ of a point on a trick that they may win."),
    points_left: () => gettext("It puts fewer points on a sure trick than you could."),
    partner_burdened: () => gettext("It leaves the trick to your partner, when you could get ahead yourself."),
    packets_freed: () => gettext("It lets them play %(any)s from a packet, and uncover a new card."),
    long_shortened: () => gettext("It shortens a long suit: your %(number)s %(suit)s could win tricks at the end."),
    long_theirs: () => gettext("It opens a suit where you are short, with %(count)s %(suit)s still out."),
    packet_waits: () => gettext("It leaves your packets covered, when you could turn up a new card."),
    higher_spent: () => gettext("It spends a stronger card than %(kept)s, with no certainty of the trick."),
    lead_risked: () => gettext("It may lose the lead: they may hold a higher card of the suit."),
    trick_cheap: () => gettext("It may let them win cheaply: even %(cards)s would do."),
    suit_weakened: () => gettext("It weakens a suit in which you hold an ace, a 2 or a 3."),

    heard_void: () => gettext("Your partner has shown that they have no %(led)s, so they cannot win this trick."),
    heard_busso: () =>
      gettext("Your partner’s busso in %(led)s asks for your best card, and for the suit to be led back."),
    heard_volo: () =>
      gettext("Your partner’s volo told you that they have no more %(led)s, so do not count on them in that suit."),
    heard_striscio: () => gettext("Your partner’s striscio told you that they had more %(led)s."),
    heard_lead: () => gettext("Your partner chose to lead %(led)s, which often means a long suit."),
    heard_more: () => gettext("Your partner led %(led)s and may have more: win, and you can lead the suit back."),
    tells_busso: () => gettext("Busso asks your partner to play their best card and lead %(suit)s back."),
    tells_volo: () => gettext("Volo tells your partner that this is your last card in %(suit)s."),
    tells_striscio: () => gettext("Striscio tells your partner that you have more %(suit)s."),
    tells_void: () => gettext("It shows your partner that you have no %(led)s."),
    tells_suit: () => gettext("The lead suggests to your partner that you have several %(suit)s."),
  },
};
