"""The part of the panel that describes the tower in hand, or the selected one."""

from collections.abc import Callable
from functools import cache, lru_cache, partial

from msgspec.structs import replace

from tilecade.logic.towers import arsenal, building
from tilecade.logic.towers.arsenal import DESIGNS, FUSION_PRICE, TOP_LEVEL, stats
from tilecade.logic.towers.state import State, Tower
from tilecade.logic.towers.units import UNITS
from tilecade.models.core.pixels import Pixels, blank, paste
from tilecade.models.towers.palettes import TOWER_COLOURS
from tilecade.models.towers.towers import tower_portrait
from tilecade.scenes.towers import wording
from tilecade.scenes.towers.buttons import narrow
from tilecade.scenes.towers.orders import Orders
from tilecade.scenes.ui import theme
from tilecade.scenes.ui.widgets import Box, Button, Image, Rect, Text, Widget, heading

LINE = 11
BUTTON = 19
PROSPECTS_HEIGHT = 72

# Puts an action's key after a button's text.
Keyed = Callable[[str, str], str]


def tower_card(state: State, orders: Orders, keyed: Keyed, rect: Rect) -> list[Widget]:
    tower = orders.selected(state)
    kind, level = (tower.kind, tower.level) if tower else (orders.kind, 1)
    head, rest = rect.inset(3).cut_top(35, 0)
    portrait, words = head.cut_left(26, 4)
    name, blurb = words.cut_top(10, 2)
    title = f"{kind.upper()} {level}" if tower and DESIGNS[kind].price else kind.upper()
    about = (wording.TOWERS_IN_A_SIEGE if state.siege else wording.TOWERS)[kind]
    widgets: list[Widget] = [
        Box(rect, theme.BACKGROUND, theme.EDGE),
        Image(tower_portrait(kind, level), portrait),
        heading(title, name, TOWER_COLOURS[kind].light, align="left"),
        Text(about, blurb, theme.MUTED, theme.SMALL_SIZE),
    ]
    now = _numbers(kind, level)
    after = _numbers(kind, level + 1) if tower and level < TOP_LEVEL else {}
    if tower:
        now["Dealt"] = f"{tower.damage_dealt:,}"
    for label, value in now.items():
        line, rest = rest.cut_top(LINE)
        widgets += _comparison(label, value, after.get(label), line.inset(2, 0))
    if tower:
        return widgets + _buttons(state, tower, orders, keyed, rest.cut_bottom(3 * BUTTON + 4)[0])
    if rest.height < PROSPECTS_HEIGHT:
        return widgets
    return widgets + _prospects(kind, state.siege, rest.cut_bottom(PROSPECTS_HEIGHT)[0])


@lru_cache(maxsize=8)
def _prospects(kind: str, siege: bool, rect: Rect) -> list[Widget]:
    """What the tower in hand can grow into."""
    rule, rest = rect.inset(2, 0).cut_top(1, 2)
    top, rest = rest.cut_top(LINE - 1, 1)
    caption = f"At level {TOP_LEVEL}, it fuses:" if siege else "Upgrades, in gold"
    return [
        Box(rule, theme.EDGE),
        Text(caption, top, theme.MUTED, theme.SMALL_SIZE),
        *(_fusions if siege else _upgrades)(kind, rest),
    ]


def _numbers(kind: str, level: int) -> dict[str, str]:
    tower = stats(kind, level)
    poisons = {"Hit+poison": f"{tower.damage}+{tower.poison}"}
    return {
        **(poisons if tower.poison else {"Damage": str(tower.damage)}),
        "Range": f"{tower.reach / UNITS:.1f}",
        "Reload": f"{tower.seconds_a_shot:.2f} s",
    }


@lru_cache(maxsize=16)
def _comparison(label: str, now: str, after: str | None, line: Rect) -> list[Widget]:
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
        cost = arsenal.upgrade_price(kind, level - 1)
        widgets += [
            Image(_to_scale(kind, level), portrait),
            Text(f"Lv {level}", name.inset(1, 0), size=theme.SMALL_SIZE, align="centre"),
            Text(str(cost), price.inset(1, 0), theme.GOLD, theme.SMALL_SIZE, align="centre"),
        ]
    return widgets


@cache
def _to_scale(kind: str, level: int) -> Pixels:
    """On a ground that any level would fit, or each would be enlarged by its own amount."""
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
        widgets += [
            Image(tower_portrait(fused, TOP_LEVEL), portrait),
            heading(fused.upper(), name, TOWER_COLOURS[fused].light, align="left"),
            Text(f"beside {partner} {TOP_LEVEL}", needs, theme.MUTED, theme.SMALL_SIZE),
        ]
    return widgets


def _buttons(state: State, tower: Tower, orders: Orders, keyed: Keyed, rect: Rect) -> list[Widget]:
    def button(text: str, action: str, place: Rect, value: str = "") -> Button:
        return Button(
            action, keyed(text, action), partial(orders.act, action, state), place, value=value
        )

    aim_row, improve_row, sell_row = rect.rows(3, 2)
    everyone, aim = aim_row.cut_right(52, 2)
    partners = building.partners(state, tower)
    if partners:
        fused = {arsenal.fusion_of(tower.kind, each.kind) or "" for each in partners}
        text = fused.pop().capitalize() if len(fused) == 1 else "Fuse"
        improve = _priced(button(text, "fuse", improve_row), FUSION_PRICE, state)
    elif tower.level < TOP_LEVEL:
        price = arsenal.upgrade_price(tower.kind, tower.level)
        improve = _priced(button("Upgrade", "upgrade", improve_row), price, state)
    else:
        reason = wording.beyond_the_top(tower.kind, state.siege)
        improve = Button("upgrade", "Top level", None, improve_row, tooltip=reason, enabled=False)
    return [
        *narrow(button(tower.targeting.capitalize(), "target", aim)),
        *narrow(button("All", "target-all", everyone)),
        improve,
        button("Sell", "sell", sell_row, f"+{arsenal.sale_price(tower.invested)}G"),
    ]


def _priced(button: Button, price: int, state: State) -> Button:
    if reason := building.why_not_pay(state, price):
        return replace(button, value=f"{price}G", enabled=False, tooltip=reason)
    return replace(button, value=f"{price}G", colour=theme.GO_BUTTON)
