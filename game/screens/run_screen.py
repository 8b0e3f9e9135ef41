"""A screen that shows a run. Play, replays, demos and screenshots are built on it."""

from typing import Any

from tilecade.game.loaded import LoadedGame
from tilecade.logic.core.run import Run
from tilecade.scenes.controller import SceneController
from tilecade.scenes.core.scene import Context
from tilecade.scenes.ui.screen import Screen
from tilecade.scenes.ui.widgets import Rect, Widget

PAUSED_MUSIC_VOLUME = 0.3


def passive_context(game: LoadedGame, run: Run[Any]) -> Context:
    """For a scene that is only watched."""
    services = game.services
    return Context(
        services.settings,
        services.bindings,
        services.choices,
        services.progress,
        services.folder,
        run.store,
        sound=services.audio.play,
        toast=services.toast,
        switch_view=services.display.switch_view,
    )


class RunScreen(Screen):
    needs_backdrop = False

    def __init__(self, game: LoadedGame, run: Run[Any], context: Context | None = None) -> None:
        self.game, self.services, self.run = game, game.services, run
        self.context = context or passive_context(game, run)
        self.scene = game.frontend.scene(self.context, run.state)
        self.controller = SceneController(self.scene, game.display.renderer(), game.frontend.sounds)

    def update(self, seconds: float, on_top: bool) -> None:
        self.draw(seconds)

    def draw(self, seconds: float, fraction: float = 1, area: Rect | None = None) -> None:
        scale = self.game.display.canvas.scale
        self.controller.draw(self.run.state, seconds, scale, fraction, area)

    def play_music(self, paused: bool) -> None:
        if music := self.scene.music(self.run.state):
            song = self.game.frontend.sounds.songs[music.song]
            self.game.audio.want_music(song, music.volume * (PAUSED_MUSIC_VOLUME if paused else 1))

    def widgets(self, area: Rect) -> list[Widget]:
        return self.scene.hud(self.run.state, area)

    def labels(self) -> list[Widget]:
        return self.controller.labels()

    def toast_area(self, area: Rect) -> Rect:
        return self.scene.toast_area(area)

    def hide(self) -> None:
        self.controller.renderer.hide()

    def close(self) -> None:
        self.controller.renderer.close()
