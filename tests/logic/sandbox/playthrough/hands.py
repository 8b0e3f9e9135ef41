"""Gives commands and lets ticks pass, fighting and eating as needed. It never edits the state."""

from tilecade.game.catalog.sandbox import ENTRY
from tilecade.logic.core.commands import command
from tilecade.logic.core.rules import Setup
from tilecade.logic.sandbox.player.reach import within_sword_reach
from tilecade.logic.sandbox.state import FULL_HEALTH, TICK_RATE
from tilecade.logic.sandbox.world import bag

SETUP = Setup(options={"mode": "adventure", "packs": "none"})
LONGEST_PLAY = 120 * 60 * TICK_RATE


class Hands:
    def __init__(self, seed):
        run = ENTRY.start(SETUP, seed, keep_history=False)
        self.rules, self.state = run.rules, run.state
        self.world, self.player = self.rules.world(self.state), self.state.player
        self.registry = self.world.registry
        self.lines, self.events = [], []

    def do(self, name, *args):
        """Returns whether it was allowed. A refused command changes nothing, so it is not noted."""
        given = command(name, *args)
        events = self.rules.apply(self.state, given)
        if events and events[0].kind == "refused":
            self.refusal = f"{given}: {events[0]['reason']}"
            return False
        self.lines.append((self.state.tick, given))
        return True

    def must(self, name, *args):
        assert self.do(name, *args), self.refusal

    def hold(self, *held):
        if held != self.player.held:
            self.do("hold", *held)

    def have(self, item):
        return bag.count_of(self.player.bag, item)

    def done(self, statistic):
        return self.state.statistics.get(statistic, 0)

    def tick(self):
        assert self.state.tick < LONGEST_PLAY, "it has lost its way"
        if not self.player.dead:
            self._fight()
            self._eat()
        for event in self.rules.step(self.state):
            if event.kind in ("goal", "die", "victory", "raid-won", "raid-over", "boss-beaten"):
                self.events.append((self.state.tick, event))

    def wait(self, ticks):
        self.hold()
        for _ in range(ticks):
            self.tick()

    def _fight(self):
        if self.player.swing_cooldown:
            return
        kinds = self.registry.mobs
        foes = [mob for mob in self.state.mobs if kinds[mob.kind].damage]
        # A boss comes last, since its helpers get in the way.
        for mob in sorted(foes, key=lambda mob: kinds[mob.kind].boss):
            if "arrow" in kinds[mob.kind].weak_to and self.do("shoot", mob.col, mob.row - 1):
                return
            if within_sword_reach(self.state, mob) and self.do("strike", *mob.cell):
                return

    def _eat(self):
        if self.player.health <= FULL_HEALTH * 2 // 5:
            foods = [
                item for item in bag.totals(self.player.bag) if self.registry.items[item].heals
            ]
            if foods:
                self.do("eat", min(foods, key=lambda item: self.registry.items[item].heals))
