"""Vault Runner's scene: the player's poses, the effects of events, and the wait before a level."""

from math import sin

from logic.core.entities import TILE
from logic.core.events import Event
from logic.runner.blocks import ESCAPE_LADDER
from logic.runner.level import Level, read_level
from logic.runner.rules import DYING_TICKS, LEVEL_POINTS, RunnerRules
from logic.runner.state import Motion, Phase, State
from models.core.colours import WHITE, faded
from models.runner.art import runner_art
from models.runner.palettes import APPLE, MODERN_PALETTES, Palette
from scenes.core.effects import Spray
from scenes.core.picture import Figure, Picture
from scenes.core.scene import Context, Music, Scene
from scenes.runner import hud
from scenes.runner.board import actor_figure, board_picture, with_marker
from scenes.ui import theme
from scenes.ui.widgets import Rect, Widget
from scenes.ui.wording import clock

DIG_POSE_TICKS = 8
HURT_TICKS = 14
LEVELS_A_PALETTE = 3


def palette_of(profile: str, level_number: int) -> Palette:
    if profile == "strict":
        return APPLE
    return MODERN_PALETTES[(level_number - 1) // LEVELS_A_PALETTE % len(MODERN_PALETTES)]


class RunnerScene(Scene[State]):
    def __init__(self, context: Context, state: State) -> None:
        self._levels: dict[str, Level] = {}
        self._cleared_in = 0
        self._died_in = ""
        super().__init__(context, state)

    def reset(self, state: State) -> None:
        self._dug_at = -DIG_POSE_TICKS
        self._started = False

    def pace(self, state: State) -> float:
        return 0 if self._waiting(state) else 1

    def on_action(self, action: str, state: State) -> bool:
        if action != "pause":
            self._started = True
        return False

    def music(self, state: State) -> Music | None:
        if state.profile == "strict":
            return None
        return Music("vault", 1 if state.phase is Phase.PLAYING else 0.15)

    def outcome(self, state: State) -> str:
        return "All vaults clear" if state.phase is Phase.VICTORY else "Game over"

    def react(self, event: Event, state: State) -> None:
        if event.kind == "start":
            self._started, self._dug_at = False, -DIG_POSE_TICKS
        elif event.kind == "dig":
            self._dug_at = state.board.tick
        elif event.kind == "levelup":
            self._cleared_in = event["ticks"]
        elif event.kind == "die":
            self._died_in = state.level
        elif event.kind == "escape":
            for col, row in _exit_cells(state):
                self.effects.burst(Spray([WHITE], 3, 1.5, 0.7, glow=True), col, row)
        if "x" in event.data:
            self._burst(event, self._palette(state))

    def picture(self, state: State) -> Picture:
        palette, time = self._palette(state), self.context.time
        view = self.cabinet.settings.view
        picture = board_picture(state.board, state.layout, palette, time, view, hud.MARGINS)
        hero = self._hero(state)
        picture.figures += with_marker(hero, state.board.player, time)
        pulse = 0.6 if self.cabinet.settings.calm else 0.5 + 0.5 * sin(time * 7)
        if self._waiting(state):
            tint = faded(WHITE, 0.15 + 0.25 * pulse)
            picture.figures.append(
                Figure("glow", hero.x, hero.y, 0.4, scale=2.6, tint=tint, glow=True)
            )
        if state.board.exit_open:
            tint = faded(palette.escape.base, 0.1 + 0.3 * pulse)
            picture.figures += [
                Figure("glow", col, row, scale=2, tint=tint, glow=True)
                for col, row in _exit_cells(state)
            ]
        return picture

    def hud(self, state: State, area: Rect) -> list[Widget]:
        level, board = self._level(state), state.board
        widgets = hud.strip(state, level.title, runner_art(self._palette(state)), area)
        low = board.player.y / TILE < board.grid.height / 2
        if self._waiting(state) and not self._retrying(state):
            lines = [*filter(None, [level.hint]), self._prompt()]
            widgets += hud.banner(level.title or "Ready", lines, theme.GOLD, area, low)
        elif state.phase is Phase.LEVEL_COMPLETE:
            took = f"   ·   {clock(self._cleared_in / RunnerRules.tick_rate)}" * bool(
                self._cleared_in
            )
            lines = [f"+{LEVEL_POINTS:,} points   ·   an extra life{took}"]
            widgets += hud.banner("Vault cleared", lines, theme.GOOD, area, low)
        return widgets

    def _waiting(self, state: State) -> bool:
        """As in 1983, a level stands still until the player first moves."""
        fresh = state.phase is Phase.PLAYING and state.board.tick == 0
        return self.context.interactive and fresh and not self._started

    def _retrying(self, state: State) -> bool:
        return self._died_in == state.level

    def _prompt(self) -> str:
        label = self.cabinet.label
        moves = (
            "Stick"
            if self.cabinet.using_pad
            else " ".join(map(label, ("up", "left", "down", "right")))
        )
        digs = f"{label('dig-left')} and {label('dig-right')}"
        return f"{moves} to move   ·   {digs} to dig   ·   {label('view')} for 2D / 2.5D"

    def _level(self, state: State) -> Level:
        if state.level not in self._levels:
            self._levels[state.level] = read_level(self.context.store, state.level)
        return self._levels[state.level]

    def _palette(self, state: State) -> Palette:
        return palette_of(state.profile, int(state.level.rpartition("/")[2]))

    def _hero(self, state: State) -> Figure:
        board = state.board
        hero = actor_figure("hero", "", board.player, board)
        if state.phase in (Phase.LEVEL_COMPLETE, Phase.VICTORY):
            hero.pose, hero.frame = "cheering", board.tick // 6
        elif board.player.motion is Motion.DEAD:
            since = board.tick - (state.phase_ends - DYING_TICKS)
            hero.z = 0.5  # in front of a brick that has closed over it
            hero.pose = "hurt" if since < HURT_TICKS else "dead"
            hero.frame = max(0, min(2, (since - HURT_TICKS) // 5))
        elif board.player.motion is Motion.STANDING and board.tick - self._dug_at < DIG_POSE_TICKS:
            hero.pose, hero.frame = "digging", (board.tick - self._dug_at) * 3 // DIG_POSE_TICKS
        return hero

    def _burst(self, event: Event, palette: Palette) -> None:
        effects, x, y = self.effects, event["x"], event["y"]
        if "points" in event.data:
            effects.float_text(f"+{event['points']}", x, y, theme.GOLD)
        match event.kind:
            case "dig":
                effects.burst(
                    Spray(palette.brick[1:], 16, 3.5, 0.6, 0.15, 22, 1, (0, -4.5, 0.6)), x, y - 0.3
                )
            case "fill":
                effects.burst(Spray(palette.brick[2:], 6, 1.6, 0.35, scatter=0.4), x, y - 0.5)
            case "gold" | "gold-lost":
                effects.burst(
                    Spray(palette.gold[1:], 12, 4.5, 0.5, gravity=5, glow=True), x, y + 0.2
                )
            case "trap":
                effects.burst(Spray([palette.hero.dark], 6, 2, 0.35, 0.3, look="puff"), x, y + 0.3)
                effects.shake(0.05, 0.15)
            case "kill":
                effects.burst(
                    Spray(palette.guard[1:], 18, 5, 0.6, 0.15, 16, 1, (0, -4, 1)), x, y, 0.4
                )
                effects.shake(0.1, 0.2)
            case "respawn":
                effects.shockwave(x, y, 1, palette.guard.light)
                effects.burst(Spray(palette.guard[2:], 10, 2.5, glow=True), x, y)
            case "die":
                effects.shockwave(x, y, 2, WHITE)
                effects.burst(Spray([WHITE, palette.accent], 22, 7, 0.7, gravity=8), x, y, 0.4)
                effects.shake(0.2, 0.35)
            case "levelup":
                colours = [palette.gold.base, palette.escape.base, palette.brick.light, WHITE]
                effects.burst(Spray(colours, 70, 11, 1.8, 0.16, 7, 1.6), x, y, 0.5)


def _exit_cells(state: State) -> list[tuple[int, int]]:
    rows, cols = (state.board.grid.array() == ESCAPE_LADDER).nonzero()
    return list(zip(cols.tolist(), rows.tolist(), strict=True))
