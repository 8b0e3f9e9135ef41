"""The districts as they look on Skyline's map."""

from collections.abc import Sequence

from tilecade.models.climber.art import climber_art
from tilecade.models.core.colours import ramp
from tilecade.models.core.pixels import Pixels
from tilecade.models.stage_map import motifs, palettes
from tilecade.models.stage_map.motifs import MapPalette, Motif

_DOCKS = palettes.CITY._replace(
    ground=ramp("#4C5460 #7C8488 #9CA4A0 #C8CCC0"), accent=ramp("#1C3C64 #2C6494 #4C98C8 #A0D8F0")
)
_NEON = palettes.CITY._replace(
    ground=ramp("#1C1438 #30245C #403074 #604C9C"),
    rock=ramp("#140C30 #2C3078 #3868A8 #58C8E0"),
    accent=ramp("#681458 #B02890 #F050C0 #FFB0F0"),
)

# By sky: a palette, and motifs of which the first grows in woods and the second in ranges.
REGIONS: dict[str, tuple[MapPalette, Sequence[Motif]]] = {
    "docks": (_DOCKS, (motifs.house, motifs.crates, motifs.crane, motifs.tree)),
    "foundry": (palettes.ASH, (motifs.factory, motifs.volcano, motifs.crane, motifs.crates)),
    "neon": (_NEON, (motifs.skyscraper, motifs.skyscraper, motifs.house)),
    "spire": (palettes.SNOW, (motifs.pine, motifs.mountain, motifs.skyscraper, motifs.crane)),
}


def walker() -> list[Pixels]:
    art = climber_art()
    return [art.icon("hero", "standing"), *(art.icon("hero", "running", n) for n in range(4))]
