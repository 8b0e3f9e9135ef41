"""A small creative world, drawn in letters high in the empty sky."""

from tilecade.game.catalog.sandbox import ENTRY
from tilecade.logic.core.commands import command
from tilecade.logic.core.entities import TILE
from tilecade.logic.core.rules import Setup
from tilecade.logic.sandbox.mobs.spawning import add_mob
from tilecade.logic.sandbox.player.blueprints import Blueprint, construct
from tilecade.logic.sandbox.state import NIGHTFALL, Stack
from tilecade.logic.sandbox.world import bag

LEGEND = {
    ".": "air",
    "~": "air wet",
    "#": "bricks",
    "=": "grate",
    "s": "stone",
    "d": "dirt",
    ":": "sand",
    "L": "lode",
    "H": "ladder",
    "!": "post",
    "C": "chest",
    "t": "torch",
    "-": "wire",
    "+": "crossing",
    "G": "generator",
    "S": "switch",
    "_": "pressure-plate",
    "*": "lamp",
    "A": "and-gate",
    "R": "or-gate",
    "N": "not-gate",
    "T": "timer",
    "|": "pipe",
    "P": "pump",
    "V": "valve",
    "K": "tank",
    "O": "outlet",
    "M": "motor",
    "W": "water-wheel",
    "o": "shaft",
    ">": "conveyor",
    "I": "piston",
    "D": "door",
    "X": "drill left",
    "F": "arc-furnace",
    "f": "furnace",
    "Y": "assembler",
    "U": "unloader",
    "v": "sorter",
    "B": "boiler",
    "Q": "turbine",
    "y": "dynamo",
    "1": "turret",
    "^": "spikes",
    "p": "platform",
    "w": "bricks wire",
}


def grand_showcase():
    """Cells are counted from the corner of the factory and the gate."""
    run = ENTRY.start(Setup(options={"mode": "grand-showcase"}), keep_history=False)
    return Scenario(run=run, corner=(-71, 64))


class Scenario:
    """Cells are counted from the drawing's top left. `@` is the player."""

    def __init__(self, *rows, corner=(2, 8), creative=True, run=None, adventure=False, **legend):
        mode = "adventure" if adventure else "creative" if creative else "survival"
        self.run = run or ENTRY.start(Setup(options={"mode": mode}), keep_history=False)
        self.corner, self.events = corner, []
        if adventure:
            self.state.creative = creative
        if rows:
            y = next((y for y, row in enumerate(rows) if "@" in row), 0)
            self.go_to(*self.cell(max(0, rows[y].find("@")), y))
            floating = "@" not in rows[y]
            self.state.player.held = ("up",) * floating
            self.wait(1)
            construct(self.world, self.run.store, Blueprint(list(rows), LEGEND | legend, corner))
            if floating:
                self.park()
            else:
                self.go_to(*self.cell(rows[y].find("@"), y))

    @property
    def state(self):
        return self.run.state

    @property
    def world(self):
        return self.run.rules.world(self.state)

    def cell(self, x, y):
        return self.corner[0] + x, self.corner[1] + y

    def go_to(self, col, row):
        player = self.state.player
        player.x, player.y, player.vx, player.vy = col * TILE, row * TILE, 0, 0

    def park(self):
        """Stand the player on a brick of its own, above and left of the drawing."""
        self.state.player.held = ()
        self.go_to(*self.cell(-1, -2))
        self.world.build(self.world.registry.blocks.number("bricks"), self.cell(-1, -1))

    def wait(self, ticks):
        for _ in range(ticks):
            self.events += self.run.step()

    def do(self, name, *args):
        """Returns the reason if it is refused."""
        events = self.run.apply(command(name, *args))
        self.events += events
        return next((event["reason"] for event in events if event.kind == "refused"), None)

    def at(self, name, x, y):
        return self.do(name, *self.cell(x, y))

    def flip(self, x, y):
        """Work a switch or a valve, however far away it is."""
        self.world.switch(self.cell(x, y), not self.world.is_on(self.cell(x, y)))

    def give(self, **counts):
        for item, count in counts.items():
            bag.add(
                self.world.registry, self.state.player.bag, Stack(item.replace("_", "-"), count)
            )

    def fill(self, x, y, **counts):
        """Put things into a chest or a machine, however far away it is."""
        for item, count in counts.items():
            stack = Stack(item.replace("_", "-"), count)
            bag.add(self.world.registry, self.world.chest(self.cell(x, y)), stack)

    def add_mob(self, kind, x, y):
        """Night falls too, or what lives in the dark would fade in the open sky."""
        self.state.clock = NIGHTFALL
        return add_mob(self.world, kind, self.cell(x, y))

    def name(self, x, y):
        return self.world.name(self.cell(x, y))

    def live(self, x, y):
        return self.world.is_live(self.cell(x, y))

    def on(self, x, y):
        return self.world.is_on(self.cell(x, y))

    def water(self, x, y):
        return self.world.water(self.cell(x, y))

    def water_in(self, width, height):
        return int(self.world.window("water", *self.corner, width, height).sum())

    def held_in(self, x, y):
        return bag.totals(self.world.contents(self.cell(x, y)))

    def seen(self, kind):
        return [event for event in self.events if event.kind == kind]

    def leave_and_return(self):
        """Go far enough that all of it is put away. Returns the chunks loaded while away."""
        home = self.state.player.cell
        self.go_to(home[0] - 1000, home[1])
        self.wait(2)
        away = set(self.state.chunks)
        self.go_to(*home)
        self.wait(1)
        return away
