"""Finds a way through rock and air, a tile at a time, by digging, bridging and climbing rope."""

from heapq import heappop, heappush

from tests.logic.sandbox.playthrough.hands import Hands
from tilecade.logic.core.entities import TILE, sign
from tilecade.logic.sandbox.player.actions import BARE_SPEED
from tilecade.logic.sandbox.player.movement import ACCELERATION
from tilecade.logic.sandbox.world import bag

FILLERS = ("dirt", "mossrock", "frostrock", "scorchrock", "stone")
# Costs are in ticks.
STEP, BRIDGE, ROPE = 5, 12, 6
# It plans no further than this at once, since ground further off may not be loaded.
LEG = 22
MOST_CELLS = 20_000


def apart(first, second):
    return max(abs(first[0] - second[0]), abs(first[1] - second[1]))


class Legs(Hands):
    def __init__(self, seed):
        super().__init__(seed)
        # Cells that it must neither dig nor fill, such as its workshop's floor.
        self.kept = set()

    def travel(self, target, within=0):
        while apart(self.player.cell, target) > within:
            start, far = self.player.cell, apart(self.player.cell, target) > LEG
            gap = within if not far else apart(start, target) - LEG // 2
            assert self.go(
                lambda cell, gap=gap: apart(cell, target) <= gap,
                lambda cell, gap=gap: 2 * STEP * max(0, apart(cell, target) - gap),
            ), f"there is no way from {start} to {target}"

    def go(self, is_goal, estimate=lambda cell: 0):
        """Follow the cheapest way until something upsets it. Returns whether there was one."""
        self.settle()
        path = self._search(is_goal, estimate)
        for cell, after in zip(path or (), [*(path or ())[1:], None], strict=False):
            if not self._step(cell, after):
                break
        self.hold()
        return path is not None

    def settle(self):
        self.hold()
        player = self.player
        while player.dead or not (player.grounded or player.climbing or player.swimming):
            self.tick()

    def dig_cost(self, cell):
        """None for a block that it cannot take, or that holds back water, lava or gravel."""
        world, registry, block = self.world, self.registry, self.world.block(cell)
        if cell in self.kept or registry.fixed[block] or registry.behaviour[block]:
            return None
        if registry.tier[block] > self._tier or registry.is_part[block]:
            return None
        col, row = cell
        for near in (col - 1, row), (col + 1, row), (col, row - 1):
            if world.water(near) or registry.molten[world.block(near)]:
                return None
        if registry.granular[world.block((col, row - 1))]:
            return None
        return registry.hardness[block] // self._speed + 1

    def dig(self, cell):
        block = self.world.block(cell)
        if not self.do("dig", *cell):
            return False
        self.hold()
        while self.player.digging:
            self.tick()
        return self.world.block(cell) != block

    def _clear_cost(self, cell):
        if self.registry.is_belt[self.world.block((cell[0], cell[1] + 1))]:
            return None
        if self.world.solid(cell):
            return self.dig_cost(cell)
        harmful = self.registry.hurts[self.world.block(cell)] > 1 or self.world.water(cell) > 12
        return None if harmful else 0

    def _holds(self, cell):
        """Whether the player could stay here."""
        world, registry, below = self.world, self.registry, (cell[0], cell[1] + 1)
        climbable = registry.climbable[world.block(cell)] or registry.climbable[world.block(below)]
        return climbable or world.solid(below) or registry.platform[world.block(below)]

    def _is_free(self, cell):
        """Whether something could be put here, once it is dug."""
        return self.registry.soft[self.world.block(cell)] or self.world.solid(cell)

    def _moves(self, cell):
        world, (col, row) = self.world, cell
        for side in (col - 1, row), (col + 1, row):
            below, costs = (
                (side[0], row + 1),
                [self._clear_cost(side), self._clear_cost((side[0], row - 1))],
            )
            if not self._holds(side):
                can = self._is_free(below) and not world.water(below) and below not in self.kept
                costs.append(BRIDGE if can else None)
            yield side, costs
        above, below = (col, row - 1), (col, row + 1)
        climbable = self.registry.climbable
        rope = 0 if climbable[world.block(cell)] else ROPE if self._is_free(cell) else None
        yield above, [rope, self._clear_cost((col, row - 2))]
        firm = world.solid((col, row + 2)) or climbable[world.block(below)]
        yield (
            below,
            [self._clear_cost(below), 0 if firm else ROPE if self._is_free(below) else None],
        )

    def _search(self, is_goal, estimate):
        self._tier = bag.best_item(self.registry, self.player, "tier")[0]
        self._speed = max(BARE_SPEED, bag.best_item(self.registry, self.player, "speed")[0])
        start = self.player.cell
        queue, came_from = [(0, 0, start, None)], {}
        while queue and len(came_from) < MOST_CELLS:
            _, cost, cell, last = heappop(queue)
            if cell in came_from:
                continue
            came_from[cell] = last
            if is_goal(cell):
                path = []
                while cell != start:
                    path.append(cell)
                    cell = came_from[cell]
                return path[::-1]
            for onward, costs in self._moves(cell):
                if None not in costs and onward not in came_from:
                    total = cost + STEP + sum(costs)
                    heappush(queue, (total + estimate(onward), total, onward, cell))
        return None

    def _step(self, cell, after):
        world, player, (col, row), here = self.world, self.player, cell, self.player.cell
        if abs(col - here[0]) + abs(row - here[1]) != 1:
            self.tick()
            return False
        if col == here[0] and not self._centre(col):
            return False
        if row > here[1] and world.solid(cell) and not world.solid((col, row + 1)):
            # Rope first, so that there is no fall when the floor goes.
            self.rope((col, row + 1))
        for each in (cell, (col, row - 1)):
            if world.solid(each) and not self.dig(each):
                self.tick()
                return False
        if col != here[0]:
            if not self._holds(cell):
                filler = next(item for item in FILLERS if self.have(item))
                if not self.do("place", filler, col, row + 1):
                    self.tick()
                    return False
            runs_on = after == (2 * col - here[0], row) and self._is_open(after)
            return self._walk(col) if runs_on else self._centre(col)
        if row < here[1] or not self._holds(cell):
            self.rope(here if row < here[1] else cell)
        for _ in range(30):
            if (player.y - row * TILE) * (row - here[1]) > -TILE // 8:
                return player.cell == cell
            self.hold("up" if row < here[1] else "down")
            self.tick()
        return False

    def _is_open(self, cell):
        clear = not (self.world.solid(cell) or self.world.solid((cell[0], cell[1] - 1)))
        return clear and self._holds(cell)

    def rope(self, cell):
        if not self.registry.climbable[self.world.block(cell)]:
            assert self.have("rope"), "it has run out of rope"
            self.do("place", "rope", *cell)

    def _walk(self, col):
        for _ in range(30):
            if self.player.col == col:
                return True
            self.hold("right" if col > self.player.col else "left")
            self.tick()
        return False

    def _centre(self, col):
        player = self.player
        for _ in range(40):
            slide = sum(range(abs(player.vx) - ACCELERATION, 0, -ACCELERATION)) * sign(player.vx)
            short = col * TILE - player.x - slide
            if abs(short) < TILE // 6 and abs(col * TILE - player.x) < TILE // 6:
                return True
            self.hold(*(() if abs(short) < TILE // 6 else ("right" if short > 0 else "left",)))
            self.tick()
        return False
