"""The map of the realm, and how its stages are set up and played."""

from collections.abc import Callable
from functools import cache, partial

from tilecade.levels.towers.shipped import STAGES, shipped_stage, stored_win
from tilecade.logic.core.messages import N_
from tilecade.logic.core.rules import Setup
from tilecade.logic.towers.achievements import result_key
from tilecade.logic.towers.stages import HEALTH_PERCENT, STAGE_COUNT, stage_name
from tilecade.logic.towers.state import Campaign
from tilecade.logic.towers.upgrades import format_ranks
from tilecade.models.core.colours import ramp
from tilecade.models.stage_map import motifs, palettes
from tilecade.models.towers.fighters import hero_on_the_map
from tilecade.models.towers.music import REALM_SONG
from tilecade.scenes.core.services import PlayRequest, Progress, Services
from tilecade.scenes.core.stages import SingleStage
from tilecade.scenes.i18n import _, ngettext, translated
from tilecade.scenes.stages.map_screen import MapScreen
from tilecade.scenes.stages.world_map import MapStage, Region, WorldMap
from tilecade.scenes.towers import wording
from tilecade.scenes.towers.upgrade_tree import UpgradeTree, ranks_of, stars_left
from tilecade.scenes.ui import layout
from tilecade.scenes.ui.widgets import Button, Control

STAGES_PER_COUNTRY = 3

_AUTUMN = palettes.MEADOW._replace(
    ground=ramp("#4E522C #7C8438 #9CA044 #C8C468"), plants=ramp("#4E1F26 #9C3A24 #D66E28 #F5B040")
)
COUNTRIES: tuple[tuple[str, motifs.MapPalette, tuple[motifs.Motif, ...]], ...] = (
    (
        N_("The Lowlands"),
        palettes.MEADOW,
        (motifs.tree, motifs.boulder, motifs.house, motifs.flowers),
    ),
    (N_("Amberwood"), _AUTUMN, (motifs.tree, motifs.mountain, motifs.turret, motifs.pine)),
    (
        N_("The Dry Sea"),
        palettes.DESERT,
        (motifs.palm, motifs.boulder, motifs.cactus, motifs.column),
    ),
    (N_("The White March"), palettes.SNOW, (motifs.pine, motifs.mountain, motifs.crystal)),
    (N_("Cinderfall"), palettes.ASH, (motifs.dead_tree, motifs.volcano, motifs.turret)),
)


@cache
def realm() -> WorldMap:
    stages = [
        MapStage(name, shipped_stage(number).title, N_(shipped_stage(number).hint))
        for name, number in STAGES.items()
    ]
    regions = [
        Region(*country, stages[number * STAGES_PER_COUNTRY :][:STAGES_PER_COUNTRY])
        for number, country in enumerate(COUNTRIES)
    ]
    return WorldMap(N_("The Realm"), regions, walker=hero_on_the_map)


def stage_setup(name: str, difficulty: str, progress: Progress) -> Setup:
    upgrades = format_ranks(ranks_of(progress))
    return Setup(name, {"difficulty": difficulty} | ({"upgrades": upgrades} if upgrades else {}))


def single_stage(campaign: Campaign, progress: Progress) -> SingleStage:
    """A player's own stage has no next one, and nothing to show."""
    number, difficulty, title = campaign.stage.number, campaign.difficulty, campaign.stage.title
    if not number:
        return SingleStage(result_key(campaign), title, leave_label=N_("Back"))
    following = stage_setup(stage_name(number + 1), difficulty, progress)
    return SingleStage(
        result_key(campaign),
        title,
        following if number < STAGE_COUNT else None,
        partial(stored_win, number, difficulty),
        Setup(stage_name(number), {"difficulty": difficulty}),
    )


def open_realm(services: Services) -> None:
    def difficulty() -> str:
        return services.choices.one_of("difficulty", ("normal", *HEALTH_PERCENT))

    def play(stage: MapStage) -> None:
        services.runs.play(PlayRequest(stage_setup(stage.key, difficulty(), services.progress)))

    rows = partial(_rows, services, difficulty)
    services.screens.push(MapScreen(services, realm(), play, rows, difficulty, REALM_SONG))


def _rows(services: Services, difficulty: Callable[[], str]) -> list[Control]:
    stars, chosen = stars_left(services.progress), difficulty()
    about = _("Enemies have {percent}% of their usual health.", percent=HEALTH_PERCENT[chosen])
    return [
        layout.choice(
            "difficulty",
            _("Difficulty"),
            list(HEALTH_PERCENT),
            chosen,
            partial(services.choices.set, "difficulty"),
            lambda name: translated(wording.DIFFICULTIES[name]),
            "" if chosen == "normal" else about,
        ),
        Button(
            "upgrades",
            _("Upgrades"),
            lambda: services.screens.push(UpgradeTree(services)),
            value=ngettext("{n} star", "{n} stars", stars) if stars else "",
        ),
    ]
