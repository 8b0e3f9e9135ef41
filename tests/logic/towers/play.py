"""Tower Defense on a straight road, with enemies put exactly where a test wants them."""

from tests.logic.logged_run import LoggedRun
from tilecade.levels.towers.shipped import stage_store, store_of
from tilecade.logic.core.rules import Setup
from tilecade.logic.towers import waves
from tilecade.logic.towers.enemies import EnemyKind
from tilecade.logic.towers.maps import Map
from tilecade.logic.towers.rules import TowersRules
from tilecade.logic.towers.state import QueuedEnemy
from tilecade.logic.towers.units import TILE

# An enemy that has travelled n tiles is in column n of row 1.
STRAIGHT = Map("Straight", (((0, 1), (30, 1)),), 30, 5, ponds=(((0, 4), (1, 4)),))
PLENTY = 100_000


class Play(LoggedRun):
    def __init__(self, game_map=STRAIGHT, seed=0, **options):
        setup = Setup(options={key: str(value) for key, value in options.items()})
        store = store_of(game_map) if isinstance(game_map, Map) else stage_store(game_map)
        super().__init__(TowersRules, setup, seed, store)

    def order(self, words):
        return self.press(*words.split())

    def tower(self, kind, col, row=0, level=1):
        [built] = self.order(f"build {kind} {col} {row}")
        assert built.kind == "build"
        for _ in range(level - 1):
            self.order(f"upgrade {col} {row}")
        return self.state.towers[-1]

    def enemy(self, tiles, kind=EnemyKind.NORMAL, hp=1000, speed=0, gold=7):
        """Returns its id. `speed` is in tiles a second."""
        queued = QueuedEnemy(kind, hp, round(speed * TILE / 30), gold)
        return waves.add_enemy(self.state, queued, 1, round(tiles * TILE))["id"]

    def until(self, kind, most=5000):
        return self.next_event(kind, most)

    def one_shot(self, kind, col, level=1):
        """Build a tower, and sell it as soon as it has fired, so that one shot lands."""
        self.tower(kind, col, level=level)
        self.until("fire")
        self.order(f"sell {col} 0")
        while self.state.projectiles:
            self.wait(1)

    def ticks_of(self, kind):
        """As the clock reads once each event's tick is over."""
        return [tick + 1 for tick in super().ticks_of(kind)]

    def refusal(self, words):
        before = self.hash()
        [event] = self.order(words)
        assert (event.kind, self.hash()) == ("refused", before)
        return event["reason"]

    @property
    def hp(self):
        return self.state.enemies.hp.tolist()

    @property
    def tiles(self):
        return (self.state.enemies.position / TILE).tolist()


def rich(**options):
    return Play(gold=PLENTY, **options)
