"""After a set's last level: the runner with the haul, and the guards in holes."""

from math import sin

from models.runner.palettes import Palette
from scenes.core.effects import Effects
from scenes.core.picture import Figure, Margins, Picture, Shot, View
from scenes.runner.board import still_picture
from scenes.runner.reactions import confetti
from scenes.runner.scenery import scenery_of

ENDING_SECONDS = 5
# A key pressed sooner was meant for the last ladder.
SKIPPABLE_AFTER_SECONDS = 1
SECONDS_BETWEEN_BURSTS = 0.6

_ROOM = (
    *["....................."] * 6,
    "..........P..........",
    "####.###########.####",
    "@@@@@@@@@@@@@@@@@@@@@",
)
_MIDDLE, _FLOOR = 10, 6
_HEAP_LAYERS = 4
_FALLING_INGOTS = 14


class Ending:
    def __init__(self, palette: Palette) -> None:
        self._palette = palette
        self.seconds = 0.0

    def advance(self, seconds: float, effects: Effects) -> None:
        before, self.seconds = self.seconds, self.seconds + seconds
        if before // SECONDS_BETWEEN_BURSTS != self.seconds // SECONDS_BETWEEN_BURSTS:
            effects.burst(confetti(self._palette), _MIDDLE + effects.random.uniform(-6, 6), 2, 0.5)

    def hero(self) -> Figure:
        hop = 0.3 * abs(sin(self.seconds * 5))
        beat = int(self.seconds * 5)
        return Figure(
            "hero", _MIDDLE, _FLOOR - hop, pose="cheering", frame=beat, shadow=0.3, floor=0.5 + hop
        )

    def picture(self, time: float, view: View, margins: Margins) -> Picture:
        scenery = scenery_of(_ROOM, self._palette)
        picture = still_picture(_ROOM, "modern", scenery, time, view, margins)
        picture.shot = Shot(_MIDDLE, 3.9, 15, 8.2, margins=margins)
        picture.figures = [*scenery.flames(time), self.hero(), *_falling_gold(self.seconds)]
        for side in (-1, 1):
            guard = Figure(
                "guard", _MIDDLE + 6 * side, _FLOOR + 1, pose="struggling", frame=int(time * 6)
            )
            picture.figures += [guard, *_heap(_MIDDLE + 3.2 * side)]
        return picture


def _heap(middle: float) -> list[Figure]:
    return [
        Figure(
            "gold", middle + 0.8 * (place - (count - 1) / 2), _FLOOR - 0.4 * layer, -0.01 * layer
        )
        for layer, count in enumerate(range(_HEAP_LAYERS, 0, -1))
        for place in range(count)
    ]


def _falling_gold(seconds: float) -> list[Figure]:
    """Each ingot drops into a heap, over and over."""
    figures = []
    for number in range(_FALLING_INGOTS):
        fallen = (0.6 * seconds + number / _FALLING_INGOTS) % 1
        x = _MIDDLE + (3.2 if number % 2 else -3.2) + 0.9 * sin(number * 2.4)
        figures.append(
            Figure("ingot", x, _FLOOR - 8 * (1 - fallen**2), -0.2, turn=500 * fallen + 70 * number)
        )
    return figures
