"""After a set's last level: the runner with heaps of gold, and the guards in holes."""

from math import sin

from tilecade.models.runner.palettes import Palette
from tilecade.scenes.core.picture import Figure, Margins, Picture, Shot, View
from tilecade.scenes.core.scene import Context
from tilecade.scenes.core.timeline import Timeline
from tilecade.scenes.runner.board import still_picture
from tilecade.scenes.runner.reactions import hall_confetti
from tilecade.scenes.runner.scenery import scenery_of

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


class Ending(Timeline):
    seconds, unskippable_seconds = 5, 1

    def __init__(self, context: Context, palette: Palette) -> None:
        super().__init__(context)
        self._palette = palette
        for burst in range(1, round(self.seconds / SECONDS_BETWEEN_BURSTS)):
            self.cue(burst * SECONDS_BETWEEN_BURSTS, self._throw_confetti)

    def _throw_confetti(self) -> None:
        x = _MIDDLE + self.effects.random.uniform(-6, 6)
        self.effects.burst(hall_confetti(self._palette), x, 2, 0.5)

    def hero(self) -> Figure:
        hop = 0.3 * abs(sin(self.time * 5))
        beat = int(self.time * 5)
        return Figure(
            "hero", _MIDDLE, _FLOOR - hop, pose="cheering", frame=beat, shadow=0.3, floor=0.5 + hop
        )

    def picture(self, time: float, view: View, margins: Margins) -> Picture:
        scenery = scenery_of(_ROOM, self._palette)
        picture = still_picture(_ROOM, "modern", scenery, time, view, margins)
        picture.shot = Shot(_MIDDLE, 3.9, 15, 8.2, margins=margins)
        picture.figures = [*scenery.flames(time), self.hero(), *_falling_gold(self.time)]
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
