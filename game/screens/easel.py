"""Pictures and picking for a screen that is not a run."""

from typing import TYPE_CHECKING

from tilecade.scenes.core.picture import Picture
from tilecade.scenes.core.scene import Pointer
from tilecade.scenes.views.stage import Stage

if TYPE_CHECKING:
    from tilecade.game.app import App


def pointer_on(stage: Stage, app: "App") -> Pointer | None:
    pixel = app.keyboard.pointer()
    return None if pixel is None or app.canvas.covers_pointer() else stage.pick(*pixel)


class StageEasel:
    def __init__(self, app: "App") -> None:
        self._app = app
        self._stage = Stage(app.base.win, app.settings.view)

    def draw(self, picture: Picture, seconds: float) -> None:
        self._stage.draw(picture, self._app.settings.view, seconds, self._app.canvas.scale)

    def pointer(self) -> Pointer | None:
        return pointer_on(self._stage, self._app)

    def hide(self) -> None:
        self._stage.hide()

    def close(self) -> None:
        self._stage.close()
