"""The part of the panel that describes the tower in hand, or the selected one."""

from collections.abc import Callable
from functools import partial

from msgspec.structs import replace

from logic.towers import arsenal, building
from logic.towers.arsenal import DESIGNS, FUSION_PRICE, RECIPES, TOP_LEVEL, stats
from logic.towers.state import State, Tower
from logic.towers.units import UNITS
from models.core.colours import blend
from models.towers.palettes import TOWER_COLOURS
from models.towers.towers import tower_portrait
from scenes.towers import wording
from scenes.towers.orders import Orders
from scenes.ui import theme
from scenes.ui.widgets import Box, Button, Image, Rect, Text, Widget, heading

LINE = 11
BUTTON = 19
GO = blend(theme.BUTTON, theme.GOOD, 0.3)

# Puts an action's key after a button's text.
Keyed = Callable[[str, str], str]


def tower_card(state: State, orders: Orders, keyed: Keyed, rect: Rect) -> list[Widget]:
    tower = orders.selected(state)
    kind, level = (tower.kind, tower.level) if tower else (orders.kind, 1)
    head, rest = rect.inset(5, 4).cut_top(32, 2)
    portrait, words = head.cut_left(28, 5)
    name, blurb = words.cut_top(10)
    title = f"{kind.upper()} {level}" if tower and DESIGNS[kind].price else kind.upper()
    about = (wording.TOWERS_IN_A_SIEGE if state.siege else wording.TOWERS)[kind]
    widgets: list[Widget] = [
        Box(rect, theme.NIGHT, theme.EDGE),
        Image(tower_portrait(kind, level), portrait),
        heading(title, name, TOWER_COLOURS[kind].light, align="left"),
        Text(about, blurb, theme.QUIET, theme.SMALL_SIZE),
    ]
    now = _figures(kind, level)
    after = _figures(kind, level + 1) if tower and level < TOP_LEVEL else {}
    if tower:
        now["Dealt"] = f"{tower.damage_dealt:,}"
    for label, value in now.items():
        line, rest = rest.cut_top(LINE)
        widgets += _comparison(label, value, after.get(label), line)
    if tower:
        return widgets + _buttons(state, tower, orders, keyed, rest.cut_bottom(3 * BUTTON + 4)[0])
    advice = _advice(state, kind) if rest.height > 3 * LINE else ""
    return [*widgets, Text(advice, rest.inset(0, 3), theme.QUIET, theme.SMALL_SIZE)]


def _figures(kind: str, level: int) -> dict[str, str]:
    tower = stats(kind, level)
    return {
        "Hit + poison" if tower.poison else "Damage": f"{tower.damage}"
        + f"+{tower.poison}" * bool(tower.poison),
        "Range": f"{tower.reach / UNITS:.1f}",
        "Reload": f"{tower.seconds_a_shot:.2f} s",
    }


def _comparison(label: str, now: str, after: str | None, line: Rect) -> list[Widget]:
    size, widgets = theme.SMALL_SIZE, []
    if after:
        next_level, line = line.cut_right(40, 3)
        widgets.append(Text(f"> {after}", next_level, theme.GOOD, size))
    return [
        Text(label, line, theme.QUIET, size),
        Text(now, line, size=size, align="right"),
        *widgets,
    ]


def _advice(state: State, kind: str) -> str:
    if not state.siege:
        return "Choose a patch of grass to build, or a tower to upgrade it."
    fusions = (
        f"+ {pair[pair[0] == kind]} = {fused}" for pair, fused in RECIPES.items() if kind in pair
    )
    return "\n".join([f"Side by side at level {TOP_LEVEL}:", *fusions])


def _buttons(state: State, tower: Tower, orders: Orders, keyed: Keyed, rect: Rect) -> list[Widget]:
    def button(text: str, action: str, place: Rect, value: str = "") -> Button:
        return Button(
            keyed(text, action), partial(orders.act, action, state), place, action, value=value
        )

    aim_row, improve_row, sell_row = rect.rows(3, 2)
    everyone, aim = aim_row.cut_right(46, 2)
    partners = building.partners(state, tower)
    if partners:
        fused = {arsenal.fusion_of(tower.kind, each.kind) or "" for each in partners}
        text = fused.pop().capitalize() if len(fused) == 1 else "Fuse"
        improve = _priced(button(text, "fuse", improve_row), FUSION_PRICE, state)
    elif tower.level < TOP_LEVEL:
        price = arsenal.upgrade_price(tower.kind, tower.level)
        improve = _priced(button("Upgrade", "upgrade", improve_row), price, state)
    else:
        advice = _advice(state, tower.kind) if state.siege and DESIGNS[tower.kind].price else ""
        reason = advice or "This tower is at its top level"
        improve = Button("Top level", None, improve_row, "upgrade", tooltip=reason, enabled=False)
    return [
        button(tower.targeting.capitalize(), "target", aim),
        button("All", "target-all", everyone),
        improve,
        button("Sell", "sell", sell_row, f"+{arsenal.sale_price(tower.invested)}G"),
    ]


def _priced(button: Button, price: int, state: State) -> Button:
    if reason := building.why_not_pay(state, price):
        return replace(button, value=f"{price}G", enabled=False, tooltip=reason)
    return replace(button, value=f"{price}G", colour=GO)
