"""Runs an add-on's `GameScene` as a `Scene`, adding its status bar, gliding and ending."""

from collections.abc import Hashable, Iterable, Sequence
from math import dist

from tilecade.logic.core.events import Event
from tilecade.logic.core.game_rules import GameRules
from tilecade.logic.core.rules import S
from tilecade.scenes.add_on.game_scene import FIRST_SONG, GameScene
from tilecade.scenes.add_on.map_picture import ground_texture
from tilecade.scenes.core.effects import confetti
from tilecade.scenes.core.interpolation import LONGEST_STEP
from tilecade.scenes.core.lighting import Light, Surface
from tilecade.scenes.core.picture import Figure, Picture, Shot
from tilecade.scenes.core.pointer import Pointer, PointerButton
from tilecade.scenes.core.scene import Context, Music, Scene
from tilecade.scenes.i18n import _, translated
from tilecade.scenes.ui import theme
from tilecade.scenes.ui.hud import edge_bar
from tilecade.scenes.ui.widgets import Rect, Widget, heading

BAR_HEIGHT = 22
# At each end of the bar. The pause button is at one.
BAR_INSET = 36
ENDING_SECONDS = 1.3
# Tiles beneath the lowest layer.
GROUND_DEPTH = 0.06


class AddOnScene(Scene[S]):
    def __init__(
        self,
        context: Context,
        state: S,
        scene: GameScene[S],
        rules: GameRules[S],
        songs: Sequence[str],
    ) -> None:
        self._scene, self._rules, self._songs = scene, rules, songs
        self._middle = (0.0, 0.0)
        super().__init__(context, state)

    def reset(self, state: S) -> None:
        self._glider = Glider()
        self._ended_at = self.context.time if self._rules.over(state) else None

    def react(self, event: Event, state: S) -> None:
        self._scene.react(event, state)

    def advance(self, state: S, seconds: float) -> None:
        self._scene.time = self.context.time
        if self._ended_at is None and self._rules.over(state):
            self._ended_at = self.context.time
            won = self._rules.won(state)
            self.context.sound("win" if won else "lose")
            if won:
                self.effects.burst(confetti([theme.GOLD, theme.GOOD, theme.BAD]), *self._middle, 2)

    def picture(self, state: S) -> Picture:
        picture = self._scene.picture(state)
        shot = picture.shot
        if self._scene.glide:
            self._glider.move(picture, self.context.time, self._scene.glide)
        if self._scene.status(state):
            shot.margins = shot.margins._replace(top=BAR_HEIGHT)
            shot.covered = shot.covered._replace(top=BAR_HEIGHT)
        if picture.surface is None:
            lowest = min((each.z for each in picture.layers if each.only_in != "2d"), default=0)
            picture.surface = Surface(ground_texture(picture.sky), lowest - GROUND_DEPTH)
        self._middle = shot.x, shot.y
        return picture

    def hud(self, state: S, area: Rect) -> list[Widget]:
        if not (parts := self._scene.status(state)):
            return []
        bar = area.cut_top(BAR_HEIGHT)[0]
        places = bar.inset(BAR_INSET, 0).columns(len(parts))
        words = (heading(translated(each), rect) for each, rect in zip(parts, places, strict=True))
        return [*edge_bar(bar, at_top=True), *words]

    def music(self, state: S) -> Music | None:
        song = self._scene.song(state)
        if song is None or not self._songs or self._ended_at is not None:
            return None
        return Music(self._songs[0] if song == FIRST_SONG else song)

    def on_pointer(self, button: PointerButton, pointer: Pointer, state: S) -> None:
        if not self._rules.over(state):
            for command in self._scene.click(pointer.cell, button, state):
                self.context.send(command)

    def on_action(self, action: str, state: S) -> bool:
        """Keys that are still down during the ending would each be refused aloud."""
        return action != "pause" and self._rules.over(state)

    def ending_shown(self, state: S) -> bool:
        return self._ended_at is not None and self.context.time - self._ended_at >= ENDING_SECONDS

    def outcome(self, state: S) -> str:
        return _("You win!") if self._rules.won(state) else _("Game over")


class Glider:
    """Slides things toward their places by the clock, for games that move a whole cell at once."""

    def __init__(self) -> None:
        self._places: dict[Hashable, tuple[float, float]] = {}
        self._time = 0.0

    def move(self, picture: Picture, time: float, seconds: float) -> None:
        share = (time - self._time) / seconds
        things: Iterable[Figure | Light] = (*picture.figures, *picture.lights)
        moving: dict[Hashable, Figure | Light | Shot]
        moving = {(type(each), each.id): each for each in things if each.id is not None}
        for thing in things:
            thing.id = None  # or it would be smoothed between ticks as well
        if picture.shot.scrolls:
            moving[Shot] = picture.shot
        for key, each in moving.items():
            x, y = self._places.get(key, (each.x, each.y))
            if 0 < (way := dist((x, y), (each.x, each.y))) < 2 * LONGEST_STEP:
                # A tile in `seconds`, and faster when it has fallen further behind.
                part = min(1, share / min(way, 1))
                each.x, each.y = x + (each.x - x) * part, y + (each.y - y) * part
        self._places = {key: (each.x, each.y) for key, each in moving.items()}
        self._time = time
