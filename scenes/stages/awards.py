"""Medals and stars as widgets."""

from tilecade.logic.core.stages import MOST_MEDALS, StageTotals
from tilecade.models.core.colours import WHITE, shaded
from tilecade.models.core.pixels import Pixels
from tilecade.models.menu_icons import big_star, medal, star
from tilecade.scenes.core.info import GameInfo
from tilecade.scenes.i18n import _
from tilecade.scenes.ui import theme
from tilecade.scenes.ui.widgets import Image, Rect, Text, Widget

PLACES = range(1, MOST_MEDALS + 1)
_NOT_COLLECTED = shaded(WHITE, 0.38)


def award_icon(info: GameInfo, place: int, won: bool, large: bool = False) -> Pixels:
    """Places run from 1, bronze, to 3, gold."""
    if info.awards_stars:
        return big_star(won) if large else star(won)
    return medal(place if won else 0, large)


def award_row(info: GameInfo, won: int, rect: Rect) -> list[Widget]:
    cells = zip(PLACES, rect.columns(MOST_MEDALS, 1), strict=True)
    return [Image(award_icon(info, place, place <= won), cell) for place, cell in cells]


def collectable(picture: Pixels, collected: bool, rect: Rect) -> Image:
    return Image(picture, rect, WHITE if collected else _NOT_COLLECTED)


def totals_line(info: GameInfo, totals: StageTotals, rect: Rect) -> list[Widget]:
    medals, stages = rect.cut_right(66, 4)
    icon, count = medals.cut_left(13, 3)
    cleared = _("{cleared} of {stages} cleared", cleared=totals.cleared, stages=totals.stages)
    return [
        Text(cleared, stages, theme.MUTED, 10, align="right"),
        Image(award_icon(info, MOST_MEDALS, won=True), icon),
        Text(f"{totals.medals} / {totals.stages * MOST_MEDALS}", count, theme.GOLD, 10),
    ]
