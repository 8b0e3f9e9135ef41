"""The HUD's icons."""

from functools import cache

from tilecade.models.core.colours import WHITE
from tilecade.models.core.pixels import Pixels, from_text, outlined
from tilecade.models.towers.palettes import FIRE, FROST, GOLD, INK, IRON, RED

_ICONS = {
    "coin": "..yyyy.. .yllyyo. ylyyoyyo ylyyoyyo yyyyoyyo yyyyoyyo .yyyyoo. ..oooo..",
    "heart": ".rr...rr. rwrr.rrrd rrrrrrrrd rrrrrrrrd .rrrrrrd. ..rrrrd.. ...rrd... ....d....",
    "view": "...www... .wwwwwww. bbwwwwwii bbbbwiiii bbbbbiiii bbbbbiiii .bbbbiii. ...bbi...",
    "reach": """
        ..wwwww.. .w.....w. w...y...w w..yyy..w w.yylyy.w w..yyy..w w...y...w .w.....w. ..wwwww..
    """,
    "hold": "www..www www..www www..www www..www www..www www..www www..www www..www",
    "play": "ww..... wwww... wwwwww. wwwwwww wwwwww. wwww... ww.....",
    "sound": """
        ...w...w.. ..ww....w. wwww.w...w wwww..w..w wwww..w..w wwww.w...w ..ww....w. ...w...w..
    """,
    "muted": """
        ...w...... ..ww...... wwww.r...r wwww..r.r. wwww...r.. wwww..r.r. ..ww.r...r ...w......
    """,
    "menu": "wwwwwwwww wwwwwwwww ......... wwwwwwwww wwwwwwwww ......... wwwwwwwww wwwwwwwww",
    "meteor": """
        f...f....... .f..ff...... ..ffff.f.... fffyyfff.... .ffyyyyff... ..fyliiiif..
        ..ffiwiiiif. ...fiiiiiif. ...fiiiiiif. ....fiiiif.. .....ffff...
    """,
    "freeze": """
        .....w..... ...b.w.b... .w..bwb..w. ..w..w..w.. .bbw.w.wbb. ....www....
        .bbw.w.wbb. ..w..w..w.. .w..bwb..w. ...b.w.b... .....w.....
    """,
    "warning": """
        .....y..... ....yyy.... ....yky.... ...yykyy... ...yykyy... ..yyykyyy..
        ..yyyyyyy.. .yyyykyyyy. yyyyyyyyyyy
    """,
}
_LETTERS = {
    **dict(zip("oyl", GOLD[1:], strict=True)),
    **dict(zip("dr", RED[1:3], strict=True)),
    "w": WHITE,
    "k": INK,
    "f": FIRE.dark,
    "i": IRON.base,
    "b": FROST.base,
}


@cache
def icon(name: str) -> Pixels:
    return outlined(from_text(_ICONS[name], _LETTERS), INK)
