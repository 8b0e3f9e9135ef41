"""Gets any item by the world's own recipes, and builds with it."""

from itertools import product

from tests.logic.sandbox.playthrough.legs import FILLERS, Legs, apart
from tilecade.logic.sandbox.player.actions import corner_for
from tilecade.logic.sandbox.player.reach import can_reach
from tilecade.logic.sandbox.world import bag
from tilecade.logic.sandbox.world.sight import clear_line

# It takes these from the world although there is a recipe.
GATHERED = ("coal",)
KEPT_FILLER = 99


class Worker(Legs):
    def __init__(self, seed):
        super().__init__(seed)
        # Where it does each station's recipes, the chests that its drills fill, and its generators.
        self.stations, self.stores, self.generators = {}, {}, []
        self.junk = ["gravel", "sand", "sapling", "egg", "moss-bricks", "forge-bricks"]

    def obtain(self, **wanted):
        """Have all of these in the bag at once."""
        wanted = {item.replace("_", "-"): count for item, count in wanted.items()}
        while short := [item for item, count in wanted.items() if self.have(item) < count]:
            item, count = short[0], wanted[short[0]]
            self.tidy()
            if item in self.stores:
                self._fetch(item, count)
            elif item in self.registry.recipes and item not in GATHERED:
                self._make(self.registry.recipes[item], count - self.have(item))
            else:
                self.gather(item, count)

    def rope(self, cell):
        if not self.have("rope"):
            self.tidy()
            self.do("craft", "rope")
        super().rope(cell)

    def gather(self, item, count):
        world, registry = self.world, self.registry
        sources = [registry.item_dropped(block) == item for block in range(len(registry.blocks))]

        def wanted(cell):
            return sources[world.block(cell)] and self.dig_cost(cell) is not None

        def beside(cell):
            return any(wanted((cell[0] + x, cell[1] - up)) for x in (-1, 1) for up in (0, 1))

        while self.have(item) < count:
            assert self.go(beside), f"there is no {item} near {self.player.cell}"
            col, row = self.player.cell
            offsets = sorted(product(range(-3, 4), range(-4, 3)), key=lambda at: sum(map(abs, at)))
            for cell in ((col + x, row + y) for x, y in offsets if (x, y) != (0, 1)):
                if wanted(cell) and self.have(item) < count and can_reach(world, self.state, cell):
                    self.dig(cell)
            self.wait(8)
            self.tidy()

    def _fetch(self, item, count):
        self.refuel()
        self.travel(self.stores[item], 4)
        while self.have(item) < count:
            self.tidy()
            if not self.do("take", *self.stores[item]) or self.have(item) < count:
                self.wait(300)
                self.refuel()
                self.travel(self.stores[item], 4)

    def _make(self, recipe, count):
        batches = min(-(-count // recipe.makes), 99 // max(recipe.makes, *recipe.needs.values()))
        self.obtain(**{need: each * batches for need, each in recipe.needs.items()})
        if not recipe.at:
            for _ in range(batches):
                self.must("craft", recipe.item)
            return
        station = self.stations[recipe.at]
        self.travel(station, 4)
        if not self.registry.needs_machine(recipe):
            self.tidy()
            for _ in range(batches):
                self.do("craft", recipe.item)
            return
        if recipe.at == "assembler":
            self.must("set", *station, recipe.item)
        for need, each in recipe.needs.items():
            self.must("feed", need, *station, each * batches)
        self.refuel()
        self.wait(30)
        while self.world.is_on(self.world.corner(station)):
            self.wait(10)
        self.loot(station)
        self.do("take", *station)

    def refuel(self):
        for cell in self.generators:
            if self.world.loaded(cell) and not any(self.world.contents(self.world.corner(cell))):
                if "coal" in self.stores and self.have("coal") < 5:
                    self.travel(self.stores["coal"], 4)
                    self.do("take", *self.stores["coal"])
                self.travel(cell, 4)
                self.do("feed", "coal", *cell, 5)

    def tidy(self, room=4):
        """When the bag is nearly full, throw away junk and all but a stack of the best filler."""
        if self.player.bag.count(None) >= room:
            return
        totals = bag.totals(self.player.bag)
        spare = {*self.junk, *FILLERS} - {max(FILLERS[:-1], key=lambda item: totals.get(item, 0))}
        for slot, stack in reversed(list(enumerate(self.player.bag))):
            surplus = stack and stack.item in FILLERS and self.have(stack.item) > KEPT_FILLER
            if surplus or (stack and stack.item in spare - {"stone"}):
                self.do("throw", slot)

    def build(self, item, col, row, *facing):
        """A large block goes by its bottom left cell."""
        self.obtain(**{item: 1})
        world, block = self.world, self.registry.blocks.number(item)
        cells = world.footprint(block, corner_for(world, block, (col, row)))
        for tries in range(20):
            self.travel((col, row), 4)
            if self.registry.is_line[block]:
                return self.must("place", item, col, row)
            if tries or self.registry.solid[block]:
                aside, lowest = col + (2, -2, -1)[tries % 3], row + (3 if tries < 3 else 0)
                places = [(aside, each) for each in range(row - 1, lowest + 1)]
                self.go(places.__contains__)
            for cell in cells:
                if not self.registry.soft[world.block(cell)]:
                    self._come_in_sight_of(cell)
                    self.dig(cell)
            if self.do("place", item, col, row, *facing):
                self.kept.update(cells)
                return None
            self.wait(10)
        raise AssertionError(self.refusal)

    def _come_in_sight_of(self, cell):
        def sees(at):
            return apart(at, cell) <= 4 and clear_line(self.world, at, cell)

        if not (can_reach(self.world, self.state, cell) or self.go(sees)):
            # It has built itself in on a rope, and its searches never think of letting go.
            self.hold("left")
            for _ in range(12):
                self.tick()
            self.go(sees)

    def run_line(self, item, *corners):
        """Lay a line from corner to corner."""
        cells = [corners[0]]
        for corner in corners[1:]:
            while cells[-1] != corner:
                cells.append(
                    tuple(
                        at + (to > at) - (to < at) for at, to in zip(cells[-1], corner, strict=True)
                    )
                )
        self.obtain(**{item: len(cells)})
        for cell in cells:
            self.build(item, *cell)

    def at(self, name, cell, *args):
        """Go to a cell, and give a command there."""
        self.travel(cell, 4)
        self.must(name, *cell, *args)

    def loot(self, cell):
        self.travel(cell, 4)
        self.tidy(room=8)
        self.do("take", *cell)

    def feed(self, cell, **counts):
        self.obtain(**counts)
        self.travel(cell, 4)
        for item, count in counts.items():
            self.must("feed", item.replace("_", "-"), *cell, count)

    def wait_until(self, statistic, times=1, seconds=120):
        for _ in range(3 * seconds):
            if self.done(statistic) >= times:
                return
            self.wait(10)
        raise AssertionError(f"{statistic} never came")
