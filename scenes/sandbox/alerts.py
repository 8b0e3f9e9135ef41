"""News on the HUD: the bars of a raid and of a boss, and the banners that come and go."""

from functools import partial
from math import ceil

from tilecade.logic.core.directions import DOWN, LEFT, RIGHT
from tilecade.logic.core.entities import TILE
from tilecade.logic.core.events import Event
from tilecade.logic.core.messages import N_
from tilecade.logic.sandbox.achievements import GOAL_CHAIN
from tilecade.logic.sandbox.content.registry import Registry
from tilecade.logic.sandbox.events import SandboxEvent
from tilecade.logic.sandbox.mobs.raids import raiders_left
from tilecade.logic.sandbox.state import TICK_RATE, Mob, Raid, State
from tilecade.logic.sandbox.world.bag import best_item
from tilecade.models.core.colours import Colour
from tilecade.scenes.core.picture import Figure, Shot
from tilecade.scenes.i18n import _, ngettext, translated
from tilecade.scenes.sandbox import wording
from tilecade.scenes.sandbox.world.block_figures import face
from tilecade.scenes.ui import theme
from tilecade.scenes.ui.formatting import format_time
from tilecade.scenes.ui.hud import Banner, meter
from tilecade.scenes.ui.widgets import Rect, Text, Widget, panel

BANNER_TICKS, FINALE_TICKS = 4 * TICK_RATE, 6 * TICK_RATE
BAR_WIDTH, BAR_HEIGHT = 226, 23
_HOTBAR_ROWS = 4
# How to beat a boss is shown until it is down to this share of its health.
ADVICE_HEALTH = 0.75


def boss_of(registry: Registry, state: State) -> Mob | None:
    return next((mob for mob in state.mobs if registry.mobs[mob.kind].boss), None)


class Alerts:
    def __init__(self, registry: Registry, state: State) -> None:
        self._registry, self._state = registry, state
        self._banner: Banner | None = None
        self._until = self._raid_size = 0

    def notice(self, event: Event) -> None:
        if banner := self._banner_for(event):
            warns = event.kind == SandboxEvent.REGION and banner.lines
            ticks = FINALE_TICKS if warns or event.kind == SandboxEvent.GOAL else BANNER_TICKS
            self._banner, self._until = banner, self._state.tick + ticks

    def banner(self) -> Banner | None:
        player = self._state.player
        if player.dead:
            spilt = _("You wake at home. What you dropped is marked on the map.")
            line = spilt if player.lost_at else _("You wake at home, with your whole bag.")
            return Banner(_("Knocked out"), [line], theme.BAD)
        return self._banner if self._state.tick < self._until else None

    def bars(self, column: Rect) -> list[Widget]:
        bars = []
        if boss := boss_of(self._registry, self._state):
            health = boss.health / self._registry.mobs[boss.kind].health
            bars.append((wording.name_of(boss.kind), health, theme.BAD))
        if self._state.raid:
            bars.append(self._raid_bar(self._state.raid))
        widgets: list[Widget] = []
        for words, fraction, colour in bars:
            strip, column = column.cut_top(BAR_HEIGHT, 2)
            frame = strip.middle(BAR_WIDTH, BAR_HEIGHT)
            gauge, line = frame.inset(5, 3).cut_bottom(4, 1)
            widgets += [
                panel(frame, colour),
                Text(words, line, size=10, align="centre"),
                *meter(fraction, gauge, colour),
            ]
        if boss and health > ADVICE_HEALTH:
            advice = wording.boss_advice(self._registry, boss.kind)
            below = column.cut_top(30)[0].middle(BAR_WIDTH, 30)
            widgets.append(Text(advice, below, theme.GOLD, 10, align="centre", shadow=True))
        return widgets

    def arrows(self, shot: Shot, swing: float) -> list[Figure]:
        """At the edge of the picture, toward raiders that are coming or are out of sight."""
        state, raid = self._state, self._state.raid
        if not raid:
            return []
        closer, bob = 1 + (shot.zoom - 1) * swing, state.tick % 20 / 40
        across, down = shot.width / 2 / closer - 1.5, shot.height / 2 / closer
        coming = RIGHT if raid.side > 0 else LEFT
        # The arrow that points down stands clear of the hotbar.
        x, y, foot = shot.x, state.player.y / TILE - 1, shot.y + down - _HOTBAR_ROWS
        beside = {LEFT: (x - across + bob, y), RIGHT: (x + across - bob, y)}
        places = {coming: beside[coming]} if raid.waiting else {}
        for mob in state.mobs:
            if self._registry.mobs[mob.kind].habitat != "raid":
                continue
            if abs(away := mob.x / TILE - shot.x) > across:
                side = RIGHT if away > 0 else LEFT
                places[side] = beside[side]
            elif mob.y / TILE > shot.y + down - 1:
                places.setdefault(DOWN, (mob.x / TILE, foot - bob))
        arrow = partial(Figure, "fx/pointer", scale=2, tint=theme.BAD)
        return [face(arrow(*place, 0.6, ("raid", side)), side) for side, place in places.items()]

    def _raid_bar(self, raid: Raid) -> tuple[str, float, Colour]:
        if raid.starts_in:
            seconds, self._raid_size = ceil(raid.starts_in / TICK_RATE), 0
            left = N_("A raid comes from the left in {time}")
            words = left if raid.side < 0 else N_("A raid comes from the right in {time}")
            return translated(words, time=format_time(seconds)), min(1, seconds / 60), theme.GOLD
        count = raiders_left(self._registry, self._state)
        self._raid_size = max(self._raid_size, count, 1)
        line = ngettext(
            "Raid {number}: {n} raider is left",
            "Raid {number}: {n} raiders are left",
            count,
            number=raid.number,
        )
        return line, count / self._raid_size, theme.BAD

    def _banner_for(self, event: Event) -> Banner | None:
        state = self._state
        match event.kind:
            case SandboxEvent.GOAL if state.goal == len(GOAL_CHAIN) and not state.adventure:
                line = _("All twelve goals are done. Gold and crystal lie far below.")
                return Banner(_("The mine runs!"), [line], theme.GOLD)
            case SandboxEvent.RAID_WARNING:
                line = _("Shut your doors, and load your turrets.")
                return Banner(_("Raiders are coming"), [line], theme.GOLD)
            case SandboxEvent.RAID_WON:
                return Banner(
                    _("The raid is beaten"), [_("They have left their scrap behind.")], theme.GOOD
                )
            case SandboxEvent.RAID_OVER:
                return Banner(_("The raiders withdraw"), [_("They will be back.")], theme.MUTED)
            case SandboxEvent.BOSS_BEATEN:
                return Banner(_("Victory"), [_("Gather what it has left.")], theme.GOOD)
            case SandboxEvent.REGION if first_visit(state, event["name"]):
                return self._region_banner(event["name"])
        return None

    def _region_banner(self, region: str) -> Banner:
        """Caves let the miner fall into a region too early, and there is no digging out."""
        registry = self._registry
        rock = registry.blocks.number(registry.regions[region].rock)
        tier, _pick = best_item(registry, self._state.player, "tier")
        too_hard = registry.tier[rock] > tier
        warning = _("You cannot dig this rock yet. If you are stuck, call for rescue on the map.")
        lines = [warning] if too_hard and not self._state.creative else []
        return Banner(wording.region_title(registry, region), lines, theme.GOLD)


def first_visit(state: State, region: str) -> bool:
    return state.statistics.get(f"{SandboxEvent.REGION}:{region}", 0) <= 1
