"""Vault Runner's scene: it joins the picture, the HUD and the effects."""

from math import sin

from logic.core.commands import command
from logic.core.entities import TILE
from logic.core.events import Event
from logic.runner.blocks import ESCAPE_LADDER
from logic.runner.level import DRAFT_LEVEL, PACK_PREFIX, Level, read_level, split_name
from logic.runner.state import Phase, State
from models.core.colours import WHITE, faded
from models.runner.art import runner_art
from models.runner.palettes import Palette, palette_of
from scenes.core.picture import Figure, Picture
from scenes.core.scene import Context, Music, Scene
from scenes.runner import hud, wording
from scenes.runner.board import board_picture
from scenes.runner.editor import edit_level
from scenes.runner.figures import DIG_POSE_TICKS, cells_of, hero_figure, with_marker
from scenes.runner.reactions import show_event
from scenes.runner.scenery import scenery_of
from scenes.ui.widgets import Rect, Widget

_BORROWED_SOUNDS = {"stuck": "refused", "skip": "swing"}


class RunnerScene(Scene[State]):
    def __init__(self, context: Context, state: State) -> None:
        self._levels: dict[str, Level] = {}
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
        elif event.kind == "die":
            self._died_in = state.level
        show_event(event, state.board, self._palette(state), self.effects)

    def picture(self, state: State) -> Picture:
        palette, time = self._palette(state), self.context.time
        view = self.cabinet.settings.view
        picture = board_picture(
            state.board, scenery_of(state.layout, palette), time, view, hud.MARGINS
        )
        hero = hero_figure(state, state.board.tick - self._dug_at)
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
                for col, row in cells_of(state.board, ESCAPE_LADDER)
            ]
        return picture

    def hud(self, state: State, area: Rect) -> list[Widget]:
        level, board = self._level(state), state.board
        widgets = hud.strip(state, level.title, runner_art(self._palette(state)), area)
        if banner := self._banner(state):
            widgets += hud.banner(banner, area, low=board.player.y / TILE < board.grid.height / 2)
        return widgets

    def _banner(self, state: State) -> wording.Banner | None:
        if self._waiting(state) and self._died_in != state.level:
            return wording.introduction(self._level(state), state.level, self.cabinet)
        if self._back_from_editor:
            return wording.BACK_FROM_EDITOR
        if state.phase is Phase.STUCK:
            return wording.stuck(state, self.cabinet, self.context.interactive)
        return wording.cleared(state) if state.phase is Phase.LEVEL_COMPLETE else None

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

    def _level(self, state: State) -> Level:
        if state.level not in self._levels:
            self._levels[state.level] = read_level(self.context.store, state.level)
        return self._levels[state.level]

    def _palette(self, state: State) -> Palette:
        return palette_of(state.profile, split_name(state.level)[1])
