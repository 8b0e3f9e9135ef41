"""The keys that work on every screen."""

from collections.abc import Callable
from datetime import datetime

from direct.showbase.ShowBase import ShowBase

from tilecade.game.display import WindowDisplay
from tilecade.game.storage.home import home_folder
from tilecade.game.window import save_picture
from tilecade.scenes.core.settings import Volume
from tilecade.scenes.i18n import _
from tilecade.scenes.menus.toasts import Toasts

SAVE_PHOTO = "save-photo"  # an event for Panda3D's messenger


class Shortcuts:
    def __init__(
        self, base: ShowBase, display: WindowDisplay, toasts: Toasts, sound: Callable[[str], None]
    ) -> None:
        self._base, self._display, self._toasts, self._sound = base, display, toasts, sound

    def run(self, action: str) -> None:
        settings = self._display.settings
        match action.split("-"):
            case ["view"]:
                self._display.switch_view()
            case ["fullscreen"]:
                self._display.switch_fullscreen()
            case ["screenshot"]:
                self._save_screenshot()
            case ["mute"]:
                settings.muted = not settings.muted
                self._toasts.show(_("Sound off") if settings.muted else _("Sound on"))
            case ["music", change]:
                self._change_volume(settings.music, change, _("Music"), _("Music off"))
            case ["effects", change]:
                self._change_volume(settings.effects, change, _("Effects"), _("Effects off"))

    def save_photo(self) -> None:
        """A screenshot with no widgets in it."""
        self._base.pixel2d.hide()
        self._base.graphics_engine.render_frame()
        self._save_screenshot()
        self._base.pixel2d.show()

    def _change_volume(self, volume: Volume, change: str, label: str, muted_label: str) -> None:
        if change == "mute":
            volume.muted = not volume.muted
        else:
            volume.adjust(1 if change == "up" else -1)
        self._toasts.show_volume(muted_label if volume.muted else label, volume)
        self._sound("focus")

    def _save_screenshot(self) -> None:
        path = home_folder() / "screenshots" / f"{datetime.now():%Y%m%d-%H%M%S-%f}.png"
        try:
            saved = save_picture(self._base, path)
        except OSError as error:
            self._toasts.show(_("The screenshot was not saved: {cause}", cause=error.strerror))
            return
        if saved:
            self._toasts.show(_("Screenshot saved in {folder}", folder=path.parent))
        else:
            self._base.task_mgr.do_method_later(0.1, self._save_screenshot, "screenshot", [])
