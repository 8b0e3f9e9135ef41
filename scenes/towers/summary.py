"""After a run: the damage that each kind of tower dealt, and the enemies that each wave got by."""

from collections import Counter

from tilecade.logic.towers.names import TOWER_NAMES
from tilecade.logic.towers.state import State
from tilecade.models.towers.palettes import FROST, TOWER_COLOURS
from tilecade.scenes.i18n import _, grouped, translated
from tilecade.scenes.ui import theme
from tilecade.scenes.ui.hud import meter
from tilecade.scenes.ui.widgets import Box, Rect, Text, Widget, panel

ROW, MOST_ROWS, MOST_WAVES = 13, 9, 14
HEIGHT = 28 + ROW * MOST_ROWS


def damage_by_tower(state: State) -> list[tuple[str, int, int]]:
    """Each kind or fork, how many of it stand, and their damage with that of any that were sold."""
    damage, standing = Counter(state.sold_damage), Counter(each.name for each in state.towers)
    for tower in state.towers:
        damage[tower.name] += tower.damage_dealt
    if state.campaign:
        damage["hero"] = state.campaign.hero_damage
    return [(name, standing[name], dealt) for name, dealt in damage.most_common() if dealt]


def summary(state: State, rect: Rect, grown: float) -> list[Widget]:
    """The bars grow as `grown` goes from 0 to 1."""
    towers, leaks = rect.cut_left(rect.width * 0.55, theme.GAP)
    return _damage(state, towers, grown) + _leaks(state, leaks, grown)


def _titled(title: str, rect: Rect) -> tuple[list[Widget], Rect]:
    top, inside = rect.inset(7, 5).cut_top(14, 4)
    return [panel(rect), Text(title, top, theme.GOLD, 10)], inside


def _damage(state: State, rect: Rect, grown: float) -> list[Widget]:
    (widgets, inside), rows = _titled(_("Damage by tower"), rect), damage_by_tower(state)
    if not rows:
        return [*widgets, Text(_("No damage was dealt."), inside, theme.MUTED, 10, align="centre")]
    size = theme.SMALL_SIZE
    for name, standing, dealt in rows[:MOST_ROWS]:
        line, inside = inside.cut_top(ROW)
        label, rest = line.cut_left(line.width * 0.42, 3)
        number, bar = rest.cut_right(42, 3)
        title = _("Hero") if name == "hero" else translated(TOWER_NAMES[name])
        colour = TOWER_COLOURS.get(name, FROST).base
        widgets += [
            Text(f"{title} ×{standing}" if standing > 1 else title, label, size=size),
            *meter(grown * dealt / rows[0][2], bar.inset(0, 3), colour),
            Text(grouped(dealt), number, theme.MUTED, size, align="right"),
        ]
    return widgets


def _leaks(state: State, rect: Rect, grown: float) -> list[Widget]:
    widgets, inside = _titled(_("Leaks by wave"), rect)
    leaks = state.leaks_by_wave
    if not leaks:
        return [*widgets, Text(_("Nobody got through."), inside, theme.GOOD, 10, align="centre")]
    # A long run has room only for its last waves that leaked.
    waves = range(1, state.wave + 1) if state.wave <= MOST_WAVES else sorted(leaks)[-MOST_WAVES:]
    for wave, column in zip(waves, inside.columns(max(len(waves), 6), 1), strict=False):
        label, above = column.cut_bottom(10, 1)
        count = leaks.get(wave, 0)
        bar, above = above.cut_bottom(1 + (above.height - 12) * grown * count / max(leaks.values()))
        widgets += [
            Box(bar, theme.BAD if count else theme.EDGE),
            Text(str(wave), label, theme.MUTED, 8, align="centre"),
            Text(str(count or ""), above.cut_bottom(10)[0], size=8, align="centre"),
        ]
    return widgets
