"""The map of the heists: five regions, each with its hall."""

from functools import cache

from tilecade.levels.runner.library import shipped_set
from tilecade.logic.core.messages import N_
from tilecade.logic.runner.achievements import SET_TITLES
from tilecade.logic.runner.level import HEISTS
from tilecade.models.runner.map_motifs import burglar, gold_heap, vault
from tilecade.models.stage_map import motifs, palettes
from tilecade.scenes.runner.preferences import HEISTS_PER_HALL
from tilecade.scenes.stages.world_map import MapStage, Region, WorldMap

_REGIONS: tuple[tuple[str, motifs.MapPalette, tuple[motifs.Motif, ...]], ...] = (
    (N_("The Cellars"), palettes.MEADOW, (motifs.tree, motifs.mountain, vault, motifs.house)),
    (N_("The Temples"), palettes.DESERT, (motifs.palm, motifs.boulder, motifs.column, gold_heap)),
    (N_("The Cisterns"), palettes.MARSH, (motifs.tree, motifs.dead_tree, vault, motifs.column)),
    (N_("The Forges"), palettes.ASH, (motifs.boulder, motifs.volcano, vault, motifs.factory)),
    (N_("The Glacier"), palettes.SNOW, (motifs.pine, motifs.mountain, vault, motifs.crystal)),
)


@cache
def heist_map() -> WorldMap:
    stages = [
        MapStage(f"{HEISTS}/{number}", N_(level.title), N_(level.hint))
        for number, level in enumerate(shipped_set(HEISTS).levels, 1)
    ]
    starts = range(0, len(stages), HEISTS_PER_HALL)
    regions = [
        Region(title, palette, scenery, stages[start : start + HEISTS_PER_HALL])
        for (title, palette, scenery), start in zip(_REGIONS, starts, strict=False)
    ]
    return WorldMap(SET_TITLES[HEISTS], regions, walker=burglar, all_open=True)
