"""Tables as values, with no server."""

from game.rules import GAMES
from rooms.table import changes, fold, messages
from rooms.table.decisions import play, seating
from rooms.table.snapshots import snapshot


class Bench:
    """A table, and its log. Each person's key is their name."""

    def __init__(self, game="briscola", people=("anna", "bruno"), **setup):
        fields = {"game": game, "options": {}, "target": GAMES[game].default_target} | setup
        self.log = [changes.Opened(changes.Setup(**fields))]
        self.table, self.past = fold.opened(1, "CODE", self.log[0], 0), []
        if "level" in setup:
            self.do(seating.against_computer, "anna")
        else:
            self.do(seating.host, people[0], people[0])
            for name in people[1:]:
                self.do(seating.sit, name, name)

    def do(self, decide, *arguments, **named):
        decided = decide(self.table, *arguments, **named)
        for change in decided:
            before, self.table = self.table, fold.after(self.table, [change], 0)
            self.past += filter(None, [fold.put_away(before, change, self.table)])
        self.log += decided
        return decided

    def store(self, *stored):
        """Adds entries as they stand in a log."""
        return self.do(lambda table: [changes.decode(body) for body in stored])

    def seen(self, chair, present=range(4)):
        return snapshot(self.table, chair, present)

    @property
    def hand(self):
        return self.table.hand.number

    def cut(self):
        for chair, _ in self.table.people():
            if self.table.phase == "cutting" and self.seen(chair).hand.your_cut is None:
                self.do(play.cut, chair, messages.Cut(self.hand, f"{chair}" * 32))
        return self

    def play(self, moves=100):
        self.cut()
        while self.table.phase == "playing" and len(self.table.hand.moves) < moves:
            chair = self.table.chair_on_turn
            self.do(play.move, chair, messages.Move(self.hand, len(self.table.hand.moves), self.seen(chair).legal[0]))
        return self

    def next_hand(self):
        number = self.hand
        for chair, _ in self.table.people():
            self.do(play.ready, chair, messages.Next(number), present=range(4))
        return self
