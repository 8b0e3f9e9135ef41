"""A team game with chosen dice and set rolls. Every seat is a person."""

from tilecade.logic.core.commands import command
from tilecade.logic.core.random_stream import RandomStream
from tilecade.logic.core.rules import Setup
from tilecade.logic.core.store import MemoryStore
from tilecade.logic.dice.classic.deal import DICE
from tilecade.logic.dice.classic.table import Seat
from tilecade.logic.dice.rules import DiceRules

RULES = DiceRules(MemoryStore())


def start(seed=0, **options):
    return RULES.start(Setup("", {key: str(value) for key, value in options.items()}), seed)


def people(seats):
    return {"seats": seats, **{f"seat{seat}": "person" for seat in range(seats)}}


class ScriptedStream(RandomStream):
    """Gives the faces that it was told to, and then chooses at random."""

    faces: list = []  # noqa: RUF012

    def choice(self, items):
        if not self.faces:
            return RandomStream.choice(self, items)
        assert self.faces[0] in items, f"{self.faces[0]!r} is not among {items}"
        return self.faces.pop(0)


class ScriptedGame:
    def __init__(self, dice, count=0, dead=(), seats=4, **options):
        """`dice` names the first seats' dice. The others hold Plus."""
        self.state = start(**people(seats), **options)
        self.state.stream = ScriptedStream(1)
        self.game = self.state.game
        names = [*dice.split(), *["plus"] * seats][:seats]
        self.table.seats = [
            Seat(DICE[name](), "dead" if seat in dead else "living")
            for seat, name in enumerate(names)
        ]
        self.table.count = count
        self.events = []

    @property
    def table(self):
        return self.game.table

    @property
    def lives(self):
        """A letter a seat: living, undead or dead."""
        return "".join(seat.life[0] for seat in self.table.seats)

    def send(self, *words):
        events = RULES.apply(self.state, command(*words))
        self.events += events
        return events

    def throw(self, roll, face=None):
        """Roll, and stay to look at what it did."""
        self.state.stream.faces = [roll] if face is None else [roll, face]
        events = self.send("roll") if face is None else self.send("roll", "special")
        assert events[0].kind == "roll", events
        return self

    def advance(self):
        while self.state.actor is None and not RULES.over(self.state):
            self.events += RULES.step(self.state)
        return self

    def roll(self, roll, face=None):
        return self.throw(roll, face).advance()

    def seen(self, kind, *keys):
        return [tuple(each[key] for key in keys) for each in self.events if each.kind == kind]
