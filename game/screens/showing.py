"""A screen that shows a run."""

from typing import TYPE_CHECKING, Any

from tilecade.logic.core.run import Run
from tilecade.scenes.core.scene import Context
from tilecade.scenes.presenter import Presenter
from tilecade.scenes.ui.screen import Screen
from tilecade.scenes.ui.widgets import Rect, Widget
from tilecade.scenes.views.stage import Stage

if TYPE_CHECKING:
    from tilecade.game.cabinet import GameCabinet

PAUSED_MUSIC = 0.3


class Showing(Screen):
    needs_backdrop = False

    def __init__(
        self, cabinet: "GameCabinet", run: Run[Any], context: Context | None = None
    ) -> None:
        self.cabinet, self.app, self.run = cabinet, cabinet.app, run
        self.context = context or Context(cabinet, run.store, cabinet.sound)
        self.scene = cabinet.presentation.scene(self.context, run.state)
        self.presenter = Presenter(self.scene, Stage(self.app.base.win, self.app.settings.view))

    def update(self, seconds: float, on_top: bool) -> None:
        self.draw(seconds)

    def draw(self, seconds: float, fraction: float = 1, area: Rect | None = None) -> None:
        self.presenter.draw(self.run.state, seconds, self.app.canvas.scale, fraction, area)

    def play_music(self, paused: bool) -> None:
        if music := self.scene.music(self.run.state):
            song = self.cabinet.presentation.sounds.songs[music.song]
            self.cabinet.want_music(song, music.volume * (PAUSED_MUSIC if paused else 1))

    def widgets(self, area: Rect) -> list[Widget]:
        return self.presenter.widgets(self.run.state, area)

    def hide(self) -> None:
        self.presenter.stage.hide()

    def close(self) -> None:
        self.presenter.stage.close()
