"""The card under the bag, which tells of the item in focus and what making it takes."""

from tilecade.logic.sandbox.content.catalogue import Recipe
from tilecade.logic.sandbox.content.registry import Registry
from tilecade.logic.sandbox.state import Slots
from tilecade.logic.sandbox.world import bag
from tilecade.models.core.looks import Art
from tilecade.models.sandbox.art import icon_name
from tilecade.scenes.i18n import _
from tilecade.scenes.sandbox import wording
from tilecade.scenes.ui import theme
from tilecade.scenes.ui.widgets import Image, Rect, Text, Widget

_ROWS = 4


def item_details(registry: Registry, art: Art, item: str, rect: Rect) -> list[Widget]:
    icon, words = rect.cut_left(48, 10)
    name, about = words.cut_top(18)
    return [
        Image(art.icon(icon_name(item)), icon),
        Text(wording.name_of(item), name, theme.GOLD, 13),
        Text(wording.about(registry, item), about, size=10, from_top=True),
    ]


def recipe_details(
    art: Art, recipe: Recipe, slots: Slots, in_reach: list[str], rect: Rect
) -> list[Widget]:
    lines = []
    for item, needed in recipe.needs.items():
        held = bag.count_of(slots, item)
        lines.append(
            (item, _("{needed}, and you have {held}", needed=needed, held=held), held >= needed)
        )
    if recipe.at:
        near = recipe.at in in_reach
        lines.append((recipe.at, _("Within reach") if near else _("Stand near one"), near))
    return tally(art, lines, rect)


def tally(art: Art, lines: list[tuple[str, str, bool]], rect: Rect) -> list[Widget]:
    """Each line is an item, what is wanted of it, and whether that is met."""
    widgets: list[Widget] = []
    for (item, words, met), row in zip(lines, rect.rows(max(_ROWS, len(lines)), 0), strict=False):
        icon, rest = row.cut_left(16, 6)
        widgets += [
            Image(art.icon(icon_name(item)), icon),
            Text(wording.name_of(item), rest.columns(2)[0], size=10),
            Text(words, rest, theme.GOOD if met else theme.BAD, 10, align="right"),
        ]
    return widgets
