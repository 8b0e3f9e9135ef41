"""The part of the panel that describes the tower to be built, or the selected one."""

from collections.abc import Callable
from functools import cache, lru_cache, partial
from itertools import zip_longest

from msgspec.structs import replace

from tilecade.logic.towers import building
from tilecade.logic.towers.names import TOWER_NAMES, TOWER_NOUNS
from tilecade.logic.towers.state import State, Tower
from tilecade.logic.towers.towers import (
    FUSION_PRICE,
    TOP_LEVEL,
    TOWER_TYPES,
    fusion_of,
    sale_price,
    stats,
    upgrade_price,
)
from tilecade.logic.towers.units import TILE
from tilecade.models.core.pixels import Pixels, blank, paste
from tilecade.models.towers.palettes import TOWER_COLOURS
from tilecade.models.towers.towers import tower_portrait
from tilecade.scenes.i18n import _, translated
from tilecade.scenes.towers import wording
from tilecade.scenes.towers.buttons import narrow
from tilecade.scenes.towers.player_input import PlayerInput
from tilecade.scenes.ui import theme
from tilecade.scenes.ui.widgets import Box, Button, Image, Rect, Text, Widget, heading

LINE = 11
BUTTON = 19
GROWTH_HEIGHT = 72

# Puts an action's key after a button's text.
WithKey = Callable[[str, str], str]


def tower_info(
    state: State, player_input: PlayerInput, with_key: WithKey, rect: Rect
) -> list[Widget]:
    tower = player_input.selected(state)
    kind, level = (tower.kind, tower.level) if tower else (player_input.kind, 1)
    head, rest = rect.inset(3).cut_top(35, 0)
    portrait, words = head.cut_left(26, 4)
    name, blurb = words.cut_top(10, 2)
    title = translated(TOWER_NAMES[kind]).upper()
    if tower and TOWER_TYPES[kind].price:
        title = _("{tower} {level}", tower=title, level=level)
    about = translated((wording.TOWERS_IN_A_SIEGE if state.siege else wording.TOWERS)[kind])
    widgets: list[Widget] = [
        Box(rect, theme.BACKGROUND, theme.EDGE),
        Image(tower_portrait(kind, level), portrait),
        heading(title, name, TOWER_COLOURS[kind].light, align="left"),
        Text(about, blurb, theme.MUTED, theme.SMALL_SIZE),
    ]
    now = _stat_lines(kind, level)
    after = _stat_lines(kind, level + 1) if tower and level < TOP_LEVEL else []
    if tower:
        now.append((_("Dealt"), f"{tower.damage_dealt:,}"))
    for (label, value), upgraded in zip_longest(now, (each[1] for each in after)):
        line, rest = rest.cut_top(LINE)
        widgets += _stat_line(label, value, upgraded, line.inset(2, 0))
    if tower:
        return widgets + _buttons(
            state, tower, player_input, with_key, rest.cut_bottom(3 * BUTTON + 4)[0]
        )
    if rest.height < GROWTH_HEIGHT:
        return widgets
    caption = (
        _("At level {level}, it fuses:", level=TOP_LEVEL) if state.siege else _("Upgrades, in gold")
    )
    return widgets + _growth(kind, state.siege, caption, rest.cut_bottom(GROWTH_HEIGHT)[0])


@lru_cache(maxsize=8)
def _growth(kind: str, siege: bool, caption: str, rect: Rect) -> list[Widget]:
    """What a kind can become. The caption is an argument so that each language is cached apart."""
    rule, rest = rect.inset(2, 0).cut_top(1, 2)
    top, rest = rest.cut_top(LINE - 1, 1)
    return [
        Box(rule, theme.EDGE),
        Text(caption, top, theme.MUTED, theme.SMALL_SIZE),
        *(_fusions if siege else _upgrades)(kind, rest),
    ]


def _stat_lines(kind: str, level: int) -> list[tuple[str, str]]:
    """Each line's label and value."""
    tower = stats(kind, level)
    with_poison = _("Hit+poison"), f"{tower.damage}+{tower.poison}"
    return [
        with_poison if tower.poison else (_("Damage"), str(tower.damage)),
        (_("Range"), f"{tower.attack_range / TILE:.1f}"),
        (_("Reload"), _("{seconds} s", seconds=f"{tower.seconds_per_shot:.2f}")),
    ]


@lru_cache(maxsize=16)
def _stat_line(label: str, now: str, after: str | None, line: Rect) -> list[Widget]:
    size, widgets = theme.SMALL_SIZE, []
    if after:
        next_level, line = line.cut_right(38, 3)
        widgets.append(Text(f"> {after}", next_level, theme.GOOD, size))
    name, line = line.cut_left(42, 2)
    return [
        Text(label, name, theme.MUTED, size),
        Text(now, line, size=size, align="right"),
        *widgets,
    ]


def _upgrades(kind: str, rect: Rect) -> list[Widget]:
    widgets: list[Widget] = []
    for level, column in enumerate(rect.columns(TOP_LEVEL - 1, 0), 2):
        price, rest = column.cut_bottom(LINE)
        name, portrait = rest.cut_bottom(LINE)
        cost = upgrade_price(kind, level - 1)
        widgets += [
            Image(_padded_portrait(kind, level), portrait),
            Text(
                _("Lv {level}", level=level),
                name.inset(1, 0),
                size=theme.SMALL_SIZE,
                align="centre",
            ),
            Text(str(cost), price.inset(1, 0), theme.GOLD, theme.SMALL_SIZE, align="centre"),
        ]
    return widgets


@cache
def _padded_portrait(kind: str, level: int) -> Pixels:
    """Padded to the size of the largest level, so that all levels are drawn at one scale."""
    sizes = [tower_portrait(kind, each).shape[:2] for each in range(1, TOP_LEVEL + 1)]
    (height, width), portrait = map(max, zip(*sizes, strict=True)), tower_portrait(kind, level)
    pixels = blank(width, height)
    paste(pixels, portrait, (width - portrait.shape[1]) // 2, height - len(portrait))
    return pixels


def _fusions(kind: str, rect: Rect) -> list[Widget]:
    recipes, widgets = wording.recipes_of(kind), list[Widget]()
    for (partner, fused), row in zip(recipes.items(), rect.rows(len(recipes), 0), strict=True):
        portrait, words = row.inset(0, -1).cut_left(28, 4)
        name, needs = words.middle(words.width, 2 * LINE).rows(2, 0)
        beside = _("beside {tower} {level}", tower=TOWER_NOUNS[partner], level=TOP_LEVEL)
        widgets += [
            Image(tower_portrait(fused, TOP_LEVEL), portrait),
            heading(
                translated(TOWER_NAMES[fused]).upper(),
                name,
                TOWER_COLOURS[fused].light,
                align="left",
            ),
            Text(beside, needs, theme.MUTED, theme.SMALL_SIZE),
        ]
    return widgets


def _buttons(
    state: State, tower: Tower, player_input: PlayerInput, with_key: WithKey, rect: Rect
) -> list[Widget]:
    def button(text: str, action: str, place: Rect, value: str = "") -> Button:
        return Button(
            action,
            with_key(text, action),
            partial(player_input.act, action, state),
            place,
            value=value,
        )

    aim_row, improve_row, sell_row = rect.rows(3, 2)
    everyone, aim = aim_row.cut_right(52, 2)
    partners = building.fusion_partners(state, tower)
    if partners:
        fused = {fusion_of(tower.kind, each.kind) or "" for each in partners}
        text = translated(TOWER_NAMES[fused.pop()]) if len(fused) == 1 else _("Fuse")
        improve = _priced(button(text, "fuse", improve_row), FUSION_PRICE, state)
    elif tower.level < TOP_LEVEL:
        price = upgrade_price(tower.kind, tower.level)
        improve = _priced(button(_("Upgrade"), "upgrade", improve_row), price, state)
    else:
        reason = wording.top_level_tooltip(tower.kind, state.siege)
        improve = Button(
            "upgrade", _("Top level"), None, improve_row, tooltip=reason, enabled=False
        )
    return [
        *narrow(button(translated(wording.TARGETING[tower.targeting]), "target", aim)),
        *narrow(button(_("All"), "target-all", everyone)),
        improve,
        button(_("Sell"), "sell", sell_row, wording.gold_gained(sale_price(tower.invested))),
    ]


def _priced(button: Button, price: int, state: State) -> Button:
    value = _("{gold}G", gold=price)
    if reason := building.why_not_pay(state, price):
        return replace(button, value=value, enabled=False, tooltip=translated(reason))
    return replace(button, value=value, colour=theme.GO_BUTTON)
