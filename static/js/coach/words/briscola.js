import { gettext } from "../../i18n.js";

/** @type {import("../types.js").Wording} */
export default {
  manner: (_, board) => (board.trick.length ? "play" : "lead"),
  reasons: {
    wins_game: () => gettext("It is certain to bring you to at least %(number)s points, and 61 wins the game."),
    sure_winner: () => gettext("Nothing they can hold beats it, so the trick is certain."),
    bids_for_turned_card: () => gettext("This is the last draw: if they take the trick, you get %(cards)s, a trump."),
    only_trumps: () => gettext("You hold only trumps, so part with the lowest."),
    trump_lead: ({ number }) =>
      number === 1
        ? gettext("Only one higher trump can take it, so they cannot score a high card of another suit on it.")
        : gettext("Only a higher trump can take it, so they cannot score a high card of another suit on it."),
    no_cheap_lead: () => gettext("You have no cheap card outside trumps, and only a trump can beat this one."),
    only_a_trump_beats: ({ number }) =>
      number === 1
        ? gettext("Only a trump can beat it, and there is just one that they could hold.")
        : gettext("Only a trump can beat it, and there are %(number)s that they could hold."),
    no_carico_to_fear: () =>
      gettext("They cannot hold the ace or the 3 of %(suit)s, so they cannot score one by taking it."),
    few_beat_it: () => gettext("It is hard to take cheaply: they would need a trump, or else %(any)s."),
    blank_lead: () =>
      gettext("It is worth nothing and is not a trump, so it adds no points to the trick if they take it."),
    cheapest_lead: () => gettext("Outside trumps you have nothing cheaper: it risks %(number)s points."),
    only_plain_card: () => gettext("It is your only card that is not a trump."),

    carico_home: () => gettext("You play last, so it cannot be trumped: you score %(number)s points."),
    wins_in_suit: () => gettext("It wins %(number)s points without spending a trump."),
    carico_trumped: () => gettext("This is what trumps are for: it captures %(cards)s, and %(number)s points in all."),
    others_give_points: () => gettext("It wins the trick. Any other card would give them %(number)s points or more."),
    lowest_trump: () => gettext("It is your lowest trump that wins, so you keep %(kept)s."),
    trump_spent: () => gettext("Only a trump can win this trick for you, and it brings in %(number)s points."),
    draws_first: () => gettext("It wins the trick, so you draw first and choose the next lead."),
    takes_lead: () => gettext("It wins the trick, so you lead to the next one."),
    gets_turned_card: () => gettext("This is the last draw: by losing the trick you get %(cards)s, a trump."),
    not_worth_a_trump: () => gettext("Let them have these %(number)s points: they are not worth spending %(kept)s."),
    stays_second: () => gettext("Losing this trick costs no points. They must lead again, and you play last."),
    pays_to_stay_second: () => gettext("It gives up %(number)s points, but they must lead again and you play last."),
    gives_nothing: () => gettext("You cannot win this trick, so add no points to it."),
    gives_least: () => gettext("You cannot win this trick, and its %(number)s points are the least you can add."),
    gives_least_plain: () =>
      gettext("You cannot win this trick. It adds %(number)s points, and only a trump would add fewer."),

    carico_saved: () => gettext("You do not risk %(kept)s in this trick."),
    trump_waits: ({ number }) =>
      number === 1
        ? gettext("You keep %(kept)s to trump a carico (an ace or a 3). Outside trumps, just one is still out.")
        : gettext("You keep %(kept)s to trump a carico (an ace or a 3). Outside trumps, %(number)s are still out."),
    trump_kept: () => gettext("You keep %(kept)s, and a trump beats any other suit."),
    higher_trump_kept: () => gettext("You keep %(kept)s, a higher trump."),
    points_kept: () => gettext("You keep %(kept)s, which is worth %(number)s points."),

    carico_exposed: () => gettext("It puts %(number)s points on the table, where they may be able to take them."),
    trump_led: () => gettext("Leading a trump lets them answer with their cheapest card."),
    invites_carico: () => gettext("It lets them score %(any)s, if they hold it."),
    points_exposed: () => gettext("It puts %(number)s points at risk."),
    loses_game: () => gettext("It brings them to %(number)s points, and 61 wins the game."),
    points_given: () => gettext("It lets them have a trick worth %(number)s points."),
    trump_thrown: () => gettext("It spends a trump and still loses the trick."),
    turned_card_lost: () => gettext("Winning this trick lets them draw %(cards)s, a trump."),
    trump_too_high: () => gettext("A lower trump, %(kept)s, would win as well."),
    trump_wasted: ({ number }) =>
      number
        ? gettext("It spends a trump on a card worth only %(number)s points.")
        : gettext("It spends a trump on a card worth nothing."),
    must_lead: () => gettext("It wins little, and then you must lead while they play last."),
  },
};
