"""What Vault Runner adds to the map of the heists."""

from functools import cache

from tilecade.models.core.colours import rgb
from tilecade.models.core.pixels import Pixels, outlined, side_by_side
from tilecade.models.runner.palettes import CELLAR
from tilecade.models.stage_map.motifs import drawn

_BURGLAR = """
    ..hhh.. ..hhh.. ..hhh.. ..hhh..
    .hhhhl. .hhhhl. .hhhhl. .hhhhl.
    .ddddd. .ddddd. .ddddd. .ddddd.
    ..sks.. ..sks.. ..sks.. ..sks..
    .gsss.. .gsss.. .gsss.. .gsss..
    gghhh.. gghhhs. gghhh.. gghhh..
    gghhs.. gghhh.. gghhs.. ggshh..
    ..ttt.. ..ttt.. ..ttt.. ..ttt..
    ..t.t.. .tt.tt. ...t... .tt.tt.
    ..b.b.. .b...b. ...b... b....b.
"""

vault = drawn(
    """....ddc.... ..ddcccbb.. ddddddccbba .dcbaaabcb. .dcavwvacb. .dcawywacb. .dcavwvacb.
    ddddddccbba"""
)
gold_heap = drawn("..yy.. .ywyy. yyytyy tttttt")


@cache
def burglar() -> list[Pixels]:
    """The runner, with a sack."""
    letters = {
        "h": CELLAR.hero.base,
        "d": CELLAR.hero.dark,
        "l": CELLAR.accent,
        "s": CELLAR.skin,
        "k": CELLAR.wall.deep,
        "g": CELLAR.gold.dark,
        "t": CELLAR.hero_trousers.base,
        "b": CELLAR.leather,
    }
    return [outlined(each, rgb("#0A0812")) for each in side_by_side(_BURGLAR, letters, 4)]
