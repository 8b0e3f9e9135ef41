"""Skyline's scenes: the chase from one district to the next, and the ending."""

from functools import partial
from math import sin

from tilecade.logic.climber.state import State
from tilecade.models.climber.palettes import FIRE, GOLD, GREEN, RED
from tilecade.models.core.colours import WHITE, Colour
from tilecade.scenes.climber.cutscene import Cutscene, zoom_in
from tilecade.scenes.climber.districts import DISTRICTS, STAGES_PER_DISTRICT
from tilecade.scenes.climber.lights import hero_light
from tilecade.scenes.climber.props import captive_figure, circling_stars, hop
from tilecade.scenes.climber.reactions import DUST_CLOUD
from tilecade.scenes.climber.scenery import stage_picture
from tilecade.scenes.core.easing import smoothstep
from tilecade.scenes.core.effects import ParticleBurst
from tilecade.scenes.core.picture import Figure, Picture
from tilecade.scenes.core.scene import Context, Music
from tilecade.scenes.i18n import _, translated

_AIR = "." * 32
# The top of the girders in every scene, and the middle of whoever stands on them.
FLOOR_ROW = 12
PERSON_Y, APE_Y = FLOOR_ROW - 1, FLOOR_ROW - 1.5


def _rows_with(floor: str) -> tuple[str, ...]:
    return (*[_AIR] * FLOOR_ROW, floor, *[_AIR] * 4)


_ROOF = _rows_with("....000000000000000000000000....")
_ROOFTOPS = _rows_with("000000..000000..000000..00000000")
_UNFINISHED = _rows_with("......000000000000000...00000...")


def _carried(ape: Figure, time: float) -> Figure:
    captive = captive_figure(ape.x + 0.7, ape.y - 0.9, "struggling", 2 * time)
    captive.z, captive.turn, captive.shadow = 0.7, -25, 0
    return captive


def _close_up(
    rows: tuple[str, ...], sky: str, figures: list[Figure], x: float, time: float
) -> Picture:
    """The hero comes first. The camera is close, and stays within the map."""
    picture = stage_picture(rows, sky, (x, PERSON_Y), time)
    picture.figures += figures
    picture.lights.append(hero_light(figures[0]))
    zoom_in(picture.shot, min(max(x, 10), 21), FLOOR_ROW - 3, 0.72)
    return picture


class Chase(Cutscene):
    """The ape comes to, snatches the architect and bounds away over the next district's roofs."""

    WAKE_TIME, LEAP_TIME, CUT_TIME = 1.7, 2.7, 4.2
    BOUND_SECONDS = 0.9
    seconds = 10.0
    unskippable_seconds = 0.4

    def __init__(self, context: Context, leaving: int, arriving: int) -> None:
        super().__init__(context)
        self._leaving, self._arriving = DISTRICTS[leaving], DISTRICTS[arriving]
        self._is_opening = leaving == arriving
        self.cue_sound(self.WAKE_TIME, "roar")
        self.cue_sound(self.LEAP_TIME, "ape-leap")
        for bound in range(1, 5):
            self.cue(self.CUT_TIME + bound * self.BOUND_SECONDS, partial(self._land, bound))

    def music(self) -> Music | None:
        return Music(self._arriving.sky) if self.time >= self.CUT_TIME else None

    def caption(self) -> str:
        if self.time >= self.CUT_TIME:
            return translated(self._arriving.welcome)
        if self.time >= self.WAKE_TIME:
            return _("That ape never stays down for long.")
        return _("All is quiet on the site.") if self._is_opening else _("That should hold it.")

    def picture(self) -> Picture:
        return self._snatch() if self.time < self.CUT_TIME else self._rooftops()

    def _snatch(self) -> Picture:
        time, awake = self.time, self.time >= self.WAKE_TIME
        pose = "standing" if awake else "cheering"
        hero = Figure("hero", 15, PERSON_Y, pose=pose, frame=int(time * 5), shadow=0.3)
        hero.flip = awake and time < self.LEAP_TIME + 0.4
        ape = Figure(
            "ape", 10.5, APE_Y, -0.2, pose="beating" if awake else "dazed", frame=int(time * 8)
        )
        stars = [] if awake else circling_stars(10.5, APE_Y - 1.2, 60 * time, 0.8)
        captive = captive_figure(19, PERSON_Y, "waving" if awake else "cheering", time)
        captive.flip = True
        if time >= self.LEAP_TIME:
            first = self.progress(self.LEAP_TIME, 0.6)
            second = self.progress(self.LEAP_TIME + 0.6, 0.9)
            ape.pose, ape.x = "leaping", 10.5 + 7.8 * first + 11 * second
            ape.y -= hop(first, 2.6) + 9 * second * (1 - second / 3)
            captive = _carried(ape, time) if first == 1 else captive
        figures = [hero, ape, *stars, captive]
        return _close_up(_ROOF, self._leaving.sky, figures, 15.5, self.context.time)

    def _rooftops(self) -> Picture:
        elapsed = self.time - self.CUT_TIME
        bounds = elapsed / self.BOUND_SECONDS
        ape = Figure("ape", 2.5 + 8 * bounds, APE_Y - hop(bounds % 1, 3), pose="leaping")
        x = 5.2 * elapsed - 3
        over_gap = (x - 5) % 8 / 3 if 5 < x < 24 else 1
        hero = Figure("hero", x, PERSON_Y, pose="running", frame=int(elapsed * 16))
        if over_gap < 1:
            hero.pose, hero.y = "jumping", PERSON_Y - hop(over_gap, 1.4)
        figures = [hero, ape, _carried(ape, self.time)]
        return _close_up(_ROOFTOPS, self._arriving.sky, figures, x + 5, self.context.time)

    def _land(self, bound: int) -> None:
        self.context.sound("big-thud")
        self.effects.shake(0.1, 0.2)
        self.effects.burst(DUST_CLOUD, 2.5 + 8 * bound, FLOOR_ROW - 0.5)


class ToppingOut(Cutscene):
    """The ape is hauled back up, is given a hard hat, and sets the last girder."""

    HAUL_SECONDS, HAT_TIME, LIFT_TIME, SET_TIME = 2.6, 3.8, 6.2, 8.2
    APE_X, GAP_X = 18, 22
    FIREWORKS = 16
    seconds = 15.0
    unskippable_seconds = 1.0

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self.cue_sound(0.1, "creak")
        self.cue_sound(self.HAT_TIME, "jump")
        self.cue_sound(self.HAT_TIME + 0.8, "pickup")
        self.cue_sound(self.LIFT_TIME, "big-throw")
        self.cue(self.SET_TIME, self._set_girder)
        for number in range(self.FIREWORKS):
            colour = (GOLD.base, GREEN.base, RED.light, FIRE.light)[number % 4]
            self.cue(self.SET_TIME + 0.5 + 0.35 * number, partial(self._firework, number, colour))

    def music(self) -> Music | None:
        return Music("finale") if self.time >= self.SET_TIME else None

    def caption(self) -> str:
        if self.time < self.HAT_TIME:
            return _("Nobody is left dangling on this site.")
        if self.time < self.SET_TIME:
            return _("It only ever wanted to work up high. The architect has a vacancy.")
        return _("The Spire is topped out, a day early. Thank you for playing!")

    def picture(self) -> Picture:
        done, frame = self.time >= self.SET_TIME, int(self.time * 5)
        pose = "cheering" if done else "standing"
        hero = Figure("hero", 12.5, PERSON_Y, pose=pose, frame=frame * done, shadow=0.3)
        captive = captive_figure(14, PERSON_Y, "cheering" if done else "waving", self.time)
        rows = _rows_with(_UNFINISHED[FLOOR_ROW].replace("0...0", "00000")) if done else _UNFINISHED
        return _close_up(rows, "dawn", [hero, captive, *self._ape()], 16.5, self.context.time)

    def _ape(self) -> list[Figure]:
        time = self.time
        hauled = smoothstep(self.progress(0, self.HAUL_SECONDS))
        swung = smoothstep(self.progress(self.HAUL_SECONDS, 0.7))
        x = self.GAP_X + (self.APE_X - self.GAP_X) * swung
        y = APE_Y + 7 * (1 - hauled) - hop(swung, 1)
        ape = Figure("ape", x, y, -0.2, pose="idle", frame=int(time * 3))
        if swung < 1:
            ape.pose, ape.turn = "dazed", 8 * sin(time * 3)
            rope = Figure("rope", x, y - 7.2, -0.3, stretch=(1, 12))
            return [ape, rope, Figure("hook", x, y - 1.2, -0.25)]
        tossed = self.progress(self.HAT_TIME, 0.8)
        hat = Figure(
            "hard-hat",
            14 + (x - 14) * tossed,
            PERSON_Y - 0.3 - 1.35 * tossed - hop(tossed, 1.5),
            0.1,
        )
        hat.turn, hat.scale = 360 * tossed, time >= self.HAT_TIME
        figures = [ape, hat]
        if self.HAT_TIME + 1 < time < self.LIFT_TIME or time > self.SET_TIME + 0.6:
            ape.pose, ape.frame = "beating", int(time * 7)
            figures.append(
                Figure("heart", x + 1.3, y - 1.3, 0.5, scale=1.4 + 0.2 * (int(time * 4) % 2))
            )
        elif self.LIFT_TIME <= time < self.SET_TIME:
            ape.pose, thrown = "leaping", self.progress(self.SET_TIME - 0.7, 0.7)
            beam_x = x + (self.GAP_X - x) * thrown
            beam_y = y - 1.7 + (FLOOR_ROW - 0.3 - y + 1.7) * thrown - hop(thrown, 1.5)
            figures += [Figure("loose-girder", beam_x + n, beam_y, -0.05) for n in (-1, 0, 1)]
        return figures

    def _set_girder(self) -> None:
        self.context.sound("stomp")
        self.effects.shake(0.2, 0.4)
        self.effects.burst(DUST_CLOUD, self.GAP_X, FLOOR_ROW - 0.5)

    def _firework(self, number: int, colour: Colour) -> None:
        x, y = 16.5 + (-1) ** number * (2 + number * 3 % 6), 5.5 + number * 2 % 3
        self.context.sound("firework")
        self.effects.burst(
            ParticleBurst([colour, WHITE], 60, 7, 1.4, 0.16, 3, 2.5, glow=True), x, y, -1
        )
        self.effects.flash(x, y, colour, 10, 0.6)


def opening_scene(context: Context, state: State) -> Cutscene | None:
    """Before the first stage, until it has been cleared."""
    is_new = state.stage.number == 1 and not context.progress.stage("skyline/1").cleared
    return Chase(context, 0, 0) if is_new else None


def closing_scene(context: Context, state: State) -> Cutscene:
    """After the fight that ends a district."""
    district = state.stage.number // STAGES_PER_DISTRICT
    return (
        Chase(context, district - 1, district) if district < len(DISTRICTS) else ToppingOut(context)
    )
