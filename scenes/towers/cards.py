"""The cards that describe a tower, an enemy or the hero, in the panel's place for one."""

from functools import lru_cache

from tilecade.logic.core.random_stream import RandomStream
from tilecade.logic.towers import fighters, waves
from tilecade.logic.towers.enemies import EnemyKind
from tilecade.logic.towers.state import Campaign, State
from tilecade.logic.towers.towers import Stats
from tilecade.logic.towers.units import TICK_RATE, TILE
from tilecade.models.core.colours import Colour
from tilecade.models.core.pixels import Pixels
from tilecade.models.towers.enemies import enemy_portrait
from tilecade.models.towers.fighters import hero_portrait
from tilecade.models.towers.palettes import FROST, RED
from tilecade.scenes.i18n import _, grouped, pgettext, translated
from tilecade.scenes.towers import wording
from tilecade.scenes.ui import theme
from tilecade.scenes.ui.fonts import width_of
from tilecade.scenes.ui.widgets import Box, Image, Rect, Text, Widget, heading

LINE = 11

# A label and its value.
StatLine = tuple[str, str]


def tower_stat_lines(stats: Stats) -> list[StatLine]:
    reach = f"{stats.attack_range / TILE:.1f}"
    damage = _("Magic") if stats.type.magic else _("Damage")
    if stats.soldier_health:
        health = _("Health"), str(stats.soldier_health)
        return [(damage, str(stats.damage)), (_("Range"), reach), health]
    hit = f"{stats.damage}×{stats.type.shots}" if stats.type.shots > 1 else str(stats.damage)
    reload = f"{stats.seconds_per_shot:.2f}"
    return [
        (_("Hit+poison"), f"{hit}+{stats.poison}") if stats.poison else (damage, hit),
        (_("Range"), reach),
        (_("Reload"), _("{seconds} s", seconds=reload)),
    ]


@lru_cache(maxsize=32)
def stat_line(
    label: str, now: str, after: str | None, line: Rect, ink: Colour = theme.GOOD
) -> list[Widget]:
    size, widgets = theme.SMALL_SIZE, []
    if after:
        next_level, line = line.cut_right(38, 3)
        widgets.append(Text("" if after == now else f"> {after}", next_level, ink, size))
    spare = line.width - width_of(now, size) * theme.LARGE_TEXT - 4
    name, line = line.cut_left(42 if after else max(line.width * 0.5, spare), 2)
    return [
        Text(label, name, theme.MUTED, size),
        Text(now, line, size=size, align="right"),
        *widgets,
    ]


def enemy_card(state: State, kind: EnemyKind, wave: int, enemy: int, rect: Rect) -> list[Widget]:
    """Of the enemy with this id while it lives, and otherwise of its kind in that wave."""
    # Its own stream, since drawing must leave the state's alone.
    typical = waves.new_enemy(state, kind, wave, RandomStream.seeded(0, "card"))
    enemy_type, enemies = state.enemy_types[kind], state.enemies
    health, speed, gold = grouped(typical.hp), typical.speed, typical.gold
    armour, resistance = enemy_type.armour, enemy_type.resistance
    shield = waves.wave_health(state, wave, enemy_type.shield)
    for row in (enemies.id == enemy).nonzero()[0]:
        health = f"{grouped(enemies.hp[row])} / {grouped(enemies.full_hp[row])}"
        speed, gold, shield = enemies.speed[row], enemies.gold[row], enemies.shield[row]
        armour, resistance = enemies.armour[row], enemies.resistance[row]
    lines = [
        (_("Health"), health),
        *([(pgettext("enemy", "Shield"), grouped(shield))] if shield else []),
        (_("Armour"), f"{armour}%" if state.campaign else str(armour)),
        *([(_("Resists magic"), f"{resistance}%")] if state.campaign else []),
        (_("Speed"), f"{speed * TICK_RATE / TILE:.1f}"),
        (pgettext("money", "Gold"), str(gold)),
        (_("Costs lives"), str(enemy_type.lives)),
    ]
    name, about = translated(wording.ENEMY_NAMES[kind]), wording.about_enemy(kind, state)
    return _card(enemy_portrait(kind.key), name, RED.light, about, lines, rect)


def hero_card(state: State, campaign: Campaign, rect: Rect) -> list[Widget]:
    hero, level = campaign.hero, campaign.hero_level
    health = f"{hero.hp} / {hero.full_hp}"
    lines = [
        (_("Health"), health)
        if hero.hp
        else (_("Returns in"), wording.wait(hero.returns_at, state)),
        (_("Damage"), str(fighters.hero_strength(campaign).damage)),
        (_("Dealt"), grouped(campaign.hero_damage)),
    ]
    if level < len(fighters.HERO_LEVELS):
        lines.append((_("Next level at"), grouped(fighters.HERO_LEVELS[level])))
    about = _(
        "He holds one enemy at a time, and grows by fighting. From level {level} his blows sweep.",
        level=fighters.SWEEP_LEVEL,
    )
    title = _("{tower} {level}", tower=_("Hero"), level=level)
    return _card(hero_portrait(), title, FROST.light, about, lines, rect)


def _card(
    portrait: Pixels, title: str, ink: Colour, about: str, lines: list[StatLine], rect: Rect
) -> list[Widget]:
    head, rest = rect.inset(3).cut_top(25)
    picture, name = head.cut_left(26, 4)
    table, blurb = rest.inset(2, 0).cut_bottom(min(rest.height, LINE * len(lines)))
    widgets: list[Widget] = [
        Box(rect, theme.BACKGROUND, theme.EDGE),
        Image(portrait, picture),
        heading(title.upper(), name, ink, align="left"),
    ]
    if blurb.height >= 2 * LINE:
        widgets.append(Text(about, blurb, size=theme.SMALL_SIZE))
    for line, place in zip(lines, table.rows(len(lines), 0), strict=True):
        widgets += stat_line(*line, None, place)
    return widgets
