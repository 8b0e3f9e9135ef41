"""Vault Runner's scene: the player's poses, the effects of events, and the wait before a level."""

from math import sin

from levels.runner.sets import par_ticks
from logic.core.commands import command
from logic.core.entities import TILE
from logic.core.events import Event
from logic.runner.blocks import ESCAPE_LADDER
from logic.runner.level import DRAFT_LEVEL, PACK_PREFIX, Level, read_level, split_name
from logic.runner.rules import DYING_TICKS, LEVEL_POINTS
from logic.runner.state import Motion, Phase, State
from models.core.colours import WHITE, Colour, faded
from models.runner.art import runner_art
from models.runner.palettes import Palette
from scenes.core.effects import Spray
from scenes.core.picture import Figure, Picture
from scenes.core.scene import Context, Music, Scene
from scenes.runner import hud
from scenes.runner.board import actor_figure, board_picture, with_marker
from scenes.runner.editor import edit_level
from scenes.runner.palettes import palette_of
from scenes.runner.progress import time_text
from scenes.ui import theme
from scenes.ui.widgets import Rect, Widget

DIG_POSE_TICKS = 8
HURT_TICKS = 14

_BORROWED_SOUNDS = {"stuck": "refused", "skip": "swing"}


class RunnerScene(Scene[State]):
    def __init__(self, context: Context, state: State) -> None:
        self._levels: dict[str, Level] = {}
        self._cleared_in = 0
        self._died_in = ""
        super().__init__(context, state)

    def reset(self, state: State) -> None:
        self._dug_at = -DIG_POSE_TICKS
        self._started = False
        self._back_from_editor = False

    def pace(self, state: State) -> float:
        return 0 if self._waiting(state) or self._back_from_editor else 1

    def on_action(self, action: str, state: State) -> bool:
        if action == "edit":
            self._edit(state)
        elif action == "start" and state.phase is Phase.STUCK:
            self.context.send(command("give-up"))
        elif action not in ("pause", "next-level", "previous-level"):
            self._started, self._back_from_editor = True, False
        return False

    def music(self, state: State) -> Music | None:
        if state.profile == "strict":
            return None
        return Music("vault", 1 if state.phase is Phase.PLAYING else 0.15)

    def sound_of(self, event: Event, state: State) -> str | None:
        return _BORROWED_SOUNDS.get(event.kind, event.kind)

    def outcome(self, state: State) -> str:
        return "All vaults clear" if state.phase is Phase.VICTORY else "Game over"

    def react(self, event: Event, state: State) -> None:
        if event.kind in ("start", "skip"):
            self.reset(state)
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
        if banner := self._banner(state):
            widgets += hud.banner(*banner, area, low=board.player.y / TILE < board.grid.height / 2)
        return widgets

    def _banner(self, state: State) -> tuple[str, list[str], Colour] | None:
        level = self._level(state)
        if self._waiting(state) and not self._retrying(state):
            lines = [*filter(None, [level.hint]), self._prompt(state)]
            return level.title or "Ready", lines, theme.GOLD
        if self._back_from_editor:
            return "Ready", ["Move to go on"], theme.GOLD
        if state.phase is Phase.STUCK:
            return (
                "Stuck",
                ["No gold or exit can be reached any more", *self._ways_on(state)],
                theme.BAD,
            )
        if state.phase is Phase.LEVEL_COMPLETE:
            lines = [f"+{LEVEL_POINTS:,} points   ·   an extra life", *self._timing(state)]
            return "Vault cleared", lines, theme.GOOD
        return None

    def _ways_on(self, state: State) -> list[str]:
        if not self.context.interactive:
            return []
        label = self.cabinet.label
        restart = "restarts, for a life" if state.lives > 1 else "gives up the last life"
        return [f"{label('start')} {restart}   ·   hold {label('rewind')} to rewind"]

    def _timing(self, state: State) -> list[str]:
        took, par = self._cleared_in, par_ticks(state.level)
        if not took or par is None:
            return [f"Time {time_text(took)}"] if took else []
        verdict = "within par of" if took <= par else "par is"
        return [f"Time {time_text(took)}   ·   {verdict} {time_text(par)}"]

    def _edit(self, state: State) -> None:
        if state.level == DRAFT_LEVEL:
            self.cabinet.pop()
        elif state.profile == "modern":
            self._back_from_editor = state.phase.in_play
            set_name = split_name(state.level)[0]
            pack = set_name if set_name.startswith(PACK_PREFIX) else ""
            edit_level(self.cabinet, self._level(state), pack)
        else:
            self.cabinet.toast("The editor is part of the modern profile")

    def _waiting(self, state: State) -> bool:
        """As in 1983, a level stands still until the player first moves."""
        fresh = state.phase is Phase.PLAYING and state.board.tick == 0
        return self.context.interactive and fresh and not self._started

    def _retrying(self, state: State) -> bool:
        return self._died_in == state.level

    def _prompt(self, state: State) -> str:
        label = self.cabinet.label
        moves = (
            "Stick"
            if self.cabinet.using_pad
            else " ".join(map(label, ("up", "left", "down", "right")))
        )
        digs = f"{label('dig-left')} and {label('dig-right')}"
        testing = state.level == DRAFT_LEVEL
        other = f"{label('edit')} for the editor" if testing else f"{label('view')} for 2D / 2.5D"
        return f"{moves} to move   ·   {digs} to dig   ·   {other}"

    def _level(self, state: State) -> Level:
        if state.level not in self._levels:
            self._levels[state.level] = read_level(self.context.store, state.level)
        return self._levels[state.level]

    def _palette(self, state: State) -> Palette:
        return palette_of(state.profile, split_name(state.level)[1])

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
