"""Maps of stages for the tests, shaped like the games' own."""

from tilecade.models.stage_map import motifs as m
from tilecade.models.stage_map import palettes
from tilecade.scenes.stages.world_map import MapStage, Region, WorldMap

COUNTRIES = [
    ("The Meadows", palettes.MEADOW, (m.tree, m.pine, m.house, m.flowers, m.flowers, m.turret)),
    ("The Dunes", palettes.DESERT, (m.palm, m.boulder, m.cactus, m.column)),
    ("The Fens", palettes.MARSH, (m.tree, m.dead_tree, m.crystal, m.column)),
    ("The Heights", palettes.SNOW, (m.pine, m.mountain, m.crystal, m.house)),
    ("The Cinders", palettes.ASH, (m.dead_tree, m.volcano, m.crystal, m.turret)),
]
DOCKS = ("The Docks", palettes.CITY, (m.skyscraper, m.factory, m.crane, m.crates, m.tree))


def sample_map(each=3, countries=COUNTRIES):
    """Stage 4 needs seven medals."""

    def stage(number):
        hint = "Two roads meet at the ford. Build where both pass."
        return MapStage(f"test/{number}", f"Ford {number}", hint, needs_medals=7 * (number == 4))

    regions = [
        Region(*country, [stage(index * each + n + 1) for n in range(each)])
        for index, country in enumerate(countries)
    ]
    return WorldMap("The Realm", regions)
