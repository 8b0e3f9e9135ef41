"""What the player has chosen. It is stored, so a field must keep its stored name and meaning."""

from enum import StrEnum
from typing import Annotated

from msgspec import Meta, Struct, field

from tilecade.scenes.core.picture import View

SMALLEST_WINDOW, LARGEST_WINDOW = 240, 8192
SLOWEST_PERCENT = 50
VOLUME_STEPS = 10

_Side = Annotated[int, Meta(ge=SMALLEST_WINDOW, le=LARGEST_WINDOW)]


class Quality(StrEnum):
    AUTO = "auto"
    PLAIN = "plain"
    LIT = "lit"


class Volume(Struct):
    level: Annotated[int, Meta(ge=0, le=VOLUME_STEPS)] = 7
    muted: bool = False

    @property
    def gain(self) -> float:
        """Squared, because equal steps should sound equal."""
        return 0 if self.muted else (self.level / VOLUME_STEPS) ** 2

    def adjust(self, steps: int) -> None:
        self.level = max(0, min(VOLUME_STEPS, self.level + steps))
        self.muted = False


class Settings(Struct):
    view: View = View.CARDS
    quality: Quality = Quality.AUTO
    fullscreen: bool = True
    window_size: tuple[_Side, _Side] = (1280, 720)
    muted: bool = False
    music: Volume = field(default_factory=lambda: Volume(6))
    effects: Volume = field(default_factory=lambda: Volume(9))
    speed_percent: Annotated[int, Meta(ge=SLOWEST_PERCENT, le=100)] = 100
    # Less shake and flashing.
    reduced_motion: bool = field(default=False, name="calm")
    large_text: bool = False
    ghosts: bool = True
    # A code such as "ko", or empty for the system's language.
    language: str = ""
    player_name: str = ""
    # By game id ("" for the keys of every game), then by action.
    bindings: dict[str, dict[str, tuple[str, ...]]] = {}
    # By game id: what its menus remember (see `Choices`).
    choices: dict[str, dict[str, str]] = {}
