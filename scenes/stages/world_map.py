"""A map of stages as data, and which of its stages are open."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from math import sin

from tilecade.models.core.colours import Ramp
from tilecade.models.core.pixels import Pixels, Point
from tilecade.models.stage_map.land import SEA, RegionPlan, paint_land, road_between
from tilecade.models.stage_map.markers import walker
from tilecade.models.stage_map.motifs import MapPalette, Motif

# In pixels of the map. The margin leaves room for the coast and its shallows.
MARGIN = 84
STAGE_STEP, REGION_STEP, ROW_STEP = 38, 26, 34
LONGEST_ROW, STAGES_PER_COLUMN = 5, 3


@dataclass(frozen=True, eq=False)
class MapStage:
    # The key of its results, without a variant.
    key: str
    title: str
    hint: str = ""
    # In pixels of the map, about 38 from its neighbours. None puts it on a winding road.
    place: Point | None = None
    # The key of the earlier stage whose clearing opens it. None is the one listed before it.
    after: str | None = None
    # Medals or stars needed too, over the whole map.
    needs_medals: int = 0
    # The picture of each thing to collect, by its id.
    collectables: dict[str, Pixels] = field(default_factory=dict)


@dataclass(frozen=True, eq=False)
class Region:
    title: str
    palette: MapPalette
    # The first grows in woods and the second in ranges. The rest are scattered.
    motifs: Sequence[Motif]
    stages: Sequence[MapStage]


@dataclass(frozen=True, eq=False)
class WorldMap:
    title: str
    regions: Sequence[Region]
    sea: Ramp = SEA
    # The marker's frames, facing right. The first stands.
    walker: Callable[[], Sequence[Pixels]] = walker
    # For puzzles, where being stuck on one should not close the rest.
    all_open: bool = False

    @cached_property
    def region_of(self) -> dict[MapStage, Region]:
        return {stage: region for region in self.regions for stage in region.stages}

    @cached_property
    def stages(self) -> list[MapStage]:
        return list(self.region_of)

    @cached_property
    def parents(self) -> dict[MapStage, MapStage]:
        """The stage that opens each, but for the first."""
        by_key = {stage.key: stage for stage in self.stages}
        return {
            stage: by_key[stage.after] if stage.after else previous
            for previous, stage in zip(self.stages, self.stages[1:], strict=False)
        }

    @cached_property
    def places(self) -> dict[MapStage, Point]:
        automatic = zip(self.stages, _winding_places(self.regions), strict=True)
        places = {stage: stage.place or place for stage, place in automatic}
        left, top = map(min, zip(*places.values(), strict=True))
        return {
            stage: (round(x - left) + MARGIN, round(y - top) + MARGIN)
            for stage, (x, y) in places.items()
        }

    @cached_property
    def roads(self) -> dict[MapStage, list[Point]]:
        """The road that leads to each stage."""
        at = self.places
        return {stage: road_between(at[start], at[stage]) for stage, start in self.parents.items()}

    @cached_property
    def land(self) -> Pixels:
        right, bottom = map(max, zip(*self.places.values(), strict=True))
        regions = [
            RegionPlan(each.palette, each.motifs, [self.places[stage] for stage in each.stages])
            for each in self.regions
        ]
        size = int(right) + MARGIN, int(bottom) + MARGIN
        return paint_land(size, regions, list(self.roads.values()), self.sea)

    def open_stages(self, cleared: set[MapStage], medals: int) -> set[MapStage]:
        if self.all_open:
            return set(self.stages)
        return cleared | {
            stage
            for stage in self.stages
            if medals >= stage.needs_medals
            and (stage not in self.parents or self.parents[stage] in cleared)
        }

    def route(self, start: MapStage, end: MapStage) -> list[Point]:
        """The points along the roads from one stage to another."""
        if start is end:
            return [self.places[end]]
        if self.stages.index(start) > self.stages.index(end):
            return self.roads[start][::-1] + self.route(self.parents[start], end)
        return self.route(start, self.parents[end]) + self.roads[end]


def _winding_places(regions: Sequence[Region]) -> list[Point]:
    """A small region's road waves from side to side. A large one's goes up and down in columns."""
    places: list[Point] = []
    x, columns = 0.0, 0
    for number, region in enumerate(regions):
        per_column = STAGES_PER_COLUMN if len(region.stages) > LONGEST_ROW else 1
        for index in range(len(region.stages)):
            row, count = index % per_column, len(places)
            if row == 0:
                x, columns = x + STAGE_STEP, columns + 1
            if per_column == 1:
                places.append((x, 22 * sin(count * 1.7) + 12 * sin(number * 2.2)))
            else:
                y = (row - 1) * ROW_STEP * (-1) ** columns
                places.append((x + 6 * sin(count * 2.4), y + 4 * sin(count * 1.3)))
        x += REGION_STEP
    return places
