"""One move, with every card open, for the claims to be tried on.

Each game's file here has a `Truth`, its `CLAIMS` by code, and the digest of the `WORDING` that they were written for.
They play cards through the rules, and work out all else for themselves: none imports from `bot`, or the rules' helpers.
A certainty is tried on the cards that the other seat really holds, and a possibility on those that it may hold.
"""

from functools import cached_property

from game.rules import GAMES


def suited(cards, suit):
    return {card for card in cards if card[1] == suit}


class Truth:
    def __init__(self, name, state, move):
        self.game, self.state, self.move, self.board = GAMES[name], state, move, state.board
        self.me, self.them = state.board.turn, 1 - state.board.turn
        self.card, self.suit = move[:2], move[1]
        self.hand, self.theirs = set(state.hands[self.me]), set(state.hands[self.them])
        self.kept = self.hand - {self.card}
        self.out = self.theirs | set(state.stock)

    def legal(self, state):
        return self.game.legal(self.game.view(state, state.board.turn))

    @cached_property
    def after(self):
        return self.game.play(self.state, self.move)

    @cached_property
    def others(self):
        return [type(self)(self.game.name, self.state, move) for move in self.legal(self.state) if move != self.move]

    @cached_property
    def replies(self):
        """The state after each of their moves."""
        assert self.after.board.turn == self.them
        return {move: self.game.play(self.after, move) for move in self.legal(self.after)}

    def endings(self, state):
        """Every state in which the hand can end."""
        if state.board.turn is None:
            return [state]
        return [end for move in self.legal(state) for end in self.endings(self.game.play(state, move))]


class TrickTruth(Truth):
    RANKS = ""
    """From the highest."""
    WORTHS = ()

    def worth(self, card):
        return self.WORTHS[self.RANKS.index(card[0])]

    def higher(self, card, among):
        return {other for other in suited(among, card[1]) if self.RANKS.index(other[0]) < self.RANKS.index(card[0])}

    @cached_property
    def beaters(self):
        """Their replies that really take my lead."""
        assert not self.board.trick
        return {move for move, state in self.replies.items() if state.board.last_trick.seat != self.me}

    @property
    def wins(self):
        assert self.board.trick
        return self.after.board.last_trick.seat == self.me

    @property
    def stake(self):
        assert self.board.trick
        return self.after.board.last_trick.worth

    @property
    def winners(self):
        """My other cards that would win the trick."""
        return {other.card for other in self.others if other.wins}

    @property
    def cannot_win(self):
        return not self.wins and not self.winners
