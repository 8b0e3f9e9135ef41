"""The keys that work on every screen."""

from datetime import datetime
from typing import TYPE_CHECKING

from tilecade.game.storage.home import home_folder
from tilecade.game.window import save_picture
from tilecade.scenes.core.settings import Volume

if TYPE_CHECKING:
    from tilecade.game.app import App


def run_shortcut(app: "App", action: str) -> bool:
    settings = app.settings
    channel, _, change = action.partition("-")
    if action == "view":
        app.switch_view()
    elif action == "fullscreen":
        app.switch_fullscreen()
    elif action == "screenshot":
        _save_screenshot(app)
    elif action == "mute":
        settings.muted = not settings.muted
        app.toasts.show("Sound off" if settings.muted else "Sound on")
    elif channel in ("music", "effects"):
        _change_volume(app, channel, getattr(settings, channel), change)
    else:
        return False
    return True


def _change_volume(app: "App", channel: str, volume: Volume, change: str) -> None:
    if change == "mute":
        volume.muted = not volume.muted
    else:
        volume.nudge(1 if change == "up" else -1)
    app.toasts.show_volume(channel.capitalize(), volume)
    app.sound("focus")


def _save_screenshot(app: "App") -> None:
    path = home_folder() / "screenshots" / f"{datetime.now():%Y%m%d-%H%M%S-%f}.png"
    try:
        if not save_picture(app.base, path):
            app.base.task_mgr.do_method_later(0.1, lambda task: _save_screenshot(app), "screenshot")
            return
    except OSError as error:
        app.toasts.show(f"The screenshot was not saved: {error.strerror}")
    else:
        app.toasts.show(f"Screenshot saved in {path.parent}")
