"""News on the HUD: the bars of a raid and of a boss, and the banners that come and go."""

from math import ceil

from tilecade.logic.core.entities import TILE
from tilecade.logic.core.events import Event
from tilecade.logic.core.messages import N_
from tilecade.logic.sandbox.achievements import GOAL_CHAIN
from tilecade.logic.sandbox.events import SandboxEvent
from tilecade.logic.sandbox.raids import raiders_left
from tilecade.logic.sandbox.registry import Registry
from tilecade.logic.sandbox.state import TICK_RATE, Mob, Raid, State
from tilecade.models.core.colours import Colour
from tilecade.scenes.core.picture import Figure, Shot
from tilecade.scenes.i18n import _, ngettext, translated
from tilecade.scenes.sandbox import wording
from tilecade.scenes.ui import theme
from tilecade.scenes.ui.formatting import format_time
from tilecade.scenes.ui.hud import Banner, meter
from tilecade.scenes.ui.widgets import Rect, Text, Widget, panel

BANNER_TICKS, FINALE_TICKS = 4 * TICK_RATE, 6 * TICK_RATE
BAR_WIDTH, BAR_HEIGHT = 226, 23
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
            ticks = FINALE_TICKS if event.kind == SandboxEvent.GOAL else BANNER_TICKS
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
        state, edge = self._state, shot.width / 2 / (1 + (shot.zoom - 1) * swing) - 1.5
        if not state.raid:
            return []
        away = (
            mob.x / TILE - shot.x
            for mob in state.mobs
            if self._registry.mobs[mob.kind].habitat == "raid"
        )
        sides = {1 if each > 0 else -1 for each in away if abs(each) > edge}
        sides |= {state.raid.side} if state.raid.waiting else set()
        reach, y = edge - state.tick % 20 / 40, state.player.y / TILE - 1
        return [
            Figure(
                "fx/arrow",
                shot.x + side * reach,
                y,
                0.6,
                ("raid", side),
                flip=side < 0,
                scale=3,
                tint=theme.BAD,
            )
            for side in sides
        ]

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
                return Banner(wording.region_title(self._registry, event["name"]), [], theme.GOLD)
        return None


def first_visit(state: State, region: str) -> bool:
    return state.statistics.get(f"{SandboxEvent.REGION}:{region}", 0) <= 1
