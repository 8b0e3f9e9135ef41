"""The part of the panel that describes what is in hand or selected."""

from collections.abc import Callable
from functools import cache, partial
from itertools import zip_longest

from msgspec.structs import replace

from tilecade.logic.towers import building
from tilecade.logic.towers.campaign_towers import FORK_LEVEL, FORKS
from tilecade.logic.towers.names import TOWER_NAMES, TOWER_NOUNS
from tilecade.logic.towers.state import State, Tower
from tilecade.logic.towers.towers import FUSION_PRICE, RECIPES, TOP_LEVEL, sale_price, upgrade_price
from tilecade.models.core.pixels import Pixels, blank, paste
from tilecade.models.towers.palettes import TOWER_COLOURS
from tilecade.models.towers.towers import tower_portrait
from tilecade.scenes.i18n import _, cache_per_language, grouped, translated
from tilecade.scenes.towers import wording
from tilecade.scenes.towers.buttons import narrow
from tilecade.scenes.towers.cards import LINE, enemy_card, hero_card, stat_line, tower_stat_lines
from tilecade.scenes.towers.player_input import HERO, RALLY, PlayerInput
from tilecade.scenes.ui import theme
from tilecade.scenes.ui.widgets import Box, Button, Image, Rect, Text, Widget, heading

BUTTON = 19
GROWTH_HEIGHT = 72

# Puts an action's key after a button's text.
WithKey = Callable[[str, str], str]


def tower_info(
    state: State, player_input: PlayerInput, with_key: WithKey, rect: Rect
) -> list[Widget]:
    tower = player_input.selected(state)
    if player_input.inspected:
        return enemy_card(state, *player_input.inspected, rect)
    if state.campaign and not tower and (player_input.aiming == HERO or not player_input.kind):
        return hero_card(state, state.campaign, rect)
    if not (tower or player_input.kind):
        advice = _("Choose a tower above, or select a tower or an enemy on the map.")
        return [
            Box(rect, theme.BACKGROUND, theme.EDGE),
            Text(advice, rect.inset(8), theme.MUTED, 10, align="centre"),
        ]
    kind, level = (tower.name, tower.level) if tower else (player_input.kind, 1)
    head, rest = rect.inset(3).cut_top(35, 0)
    portrait, words = head.cut_left(26, 4)
    name, blurb = words.cut_top(10, 2)
    title = translated(TOWER_NAMES[kind]).upper()
    if tower and kind not in RECIPES.values():
        title = _("{tower} {level}", tower=title, level=level)
    widgets: list[Widget] = [
        Box(rect, theme.BACKGROUND, theme.EDGE),
        Image(tower_portrait(kind, level), portrait),
        heading(title, name, TOWER_COLOURS[kind].light, align="left"),
        Text(wording.about_tower(kind, state), blurb, theme.MUTED, theme.SMALL_SIZE),
    ]
    now, after = tower_stat_lines(state.stats(kind, level)), []
    if tower and level < TOP_LEVEL and not building.forks_of(state, tower):
        after = tower_stat_lines(state.stats(kind, level + 1))
    if tower:
        now.append((_("Dealt"), grouped(tower.damage_dealt)))
    for (label, value), upgraded in zip_longest(now, (each[1] for each in after)):
        line, rest = rest.cut_top(LINE)
        widgets += stat_line(label, value, upgraded, line.inset(2, 0))
    if tower:
        return widgets + _buttons(
            state, tower, player_input, with_key, rest.cut_bottom(3 * BUTTON + 4)[0]
        )
    if rest.height < GROWTH_HEIGHT:
        return widgets
    return widgets + _growth(kind, state.mode, rest.cut_bottom(GROWTH_HEIGHT)[0])


@cache_per_language(8)
def _growth(kind: str, mode: str, rect: Rect) -> list[Widget]:
    """What a kind can become."""
    rule, rest = rect.inset(2, 0).cut_top(1, 2)
    top, rest = rest.cut_top(LINE - 1, 1)
    caption, pictures = {
        "classic": (_("Upgrades, in gold"), _upgrades),
        "siege": (_("At level {level}, it fuses:", level=TOP_LEVEL), _fusions),
        "campaign": (_("At level {level}, it becomes:", level=FORK_LEVEL), _forks),
    }[mode]
    return [
        Box(rule, theme.EDGE),
        Text(caption, top, theme.MUTED, theme.SMALL_SIZE),
        *pictures(kind, rest),
    ]


def _forks(kind: str, rect: Rect) -> list[Widget]:
    widgets: list[Widget] = []
    for fork, column in zip(FORKS[kind], rect.columns(2, 2), strict=True):
        name, portrait = column.cut_bottom(LINE + 4)
        widgets += [
            Image(tower_portrait(fork, FORK_LEVEL), portrait),
            Text(
                translated(TOWER_NAMES[fork]),
                name,
                TOWER_COLOURS[fork].light,
                theme.SMALL_SIZE,
                align="centre",
            ),
        ]
    return widgets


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
    if building.fusion_partners(state, tower):
        improve = _priced(button(_("Fuse"), "upgrade", improve_row), FUSION_PRICE, state, True)
    elif tower.level < TOP_LEVEL:
        price, forks = state.upgrade_price(tower.kind, tower.level), building.forks_of(state, tower)
        text = _("Specialise") if forks else _("Upgrade")
        improve = _priced(button(text, "upgrade", improve_row), price, state, bool(forks))
    else:
        reason = wording.why_no_fusion(tower.kind, state)
        improve = Button(
            "upgrade", _("Top level"), None, improve_row, tooltip=reason, enabled=False
        )
    aiming: list[Widget]
    if tower.kind == "barracks":
        aiming = [
            replace(
                button(_("Rally point"), "target", aim_row), selected=player_input.aiming == RALLY
            )
        ]
    else:
        aiming = [
            *narrow(button(translated(wording.TARGETING[tower.targeting]), "target", aim)),
            *narrow(button(_("All"), "target-all", everyone)),
        ]
    sell = button(_("Sell"), "sell", sell_row, wording.gold_gained(sale_price(tower.invested)))
    return [*aiming, improve, sell]


def _priced(button: Button, price: int, state: State, previews: bool) -> Button:
    """One that opens a preview works without the gold."""
    value = _("{gold}G", gold=price)
    if reason := building.why_not_pay(state, price):
        return replace(button, value=value, enabled=previews, tooltip=translated(reason))
    return replace(button, value=value, colour=theme.GO_BUTTON)
