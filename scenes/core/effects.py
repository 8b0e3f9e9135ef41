"""Particles, flashes, shockwaves, floating text and shake, apart from the rules' random streams."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from msgspec.structs import replace

from tilecade.models.core.colours import WHITE, Colour, faded
from tilecade.models.core.mesh import Floats
from tilecade.scenes.core.lighting import Light
from tilecade.scenes.core.picture import Label, Picture, Ring, Swarm

MAX_PARTICLES = 600  # of each look
MAX_FLASHES = 16
MAX_SHOCKWAVES = 10
MAX_TEXTS = 16
TEXT_SECONDS = 0.9

# The columns of a particle array, which has one row per particle.
_POSITION, _VELOCITY, _TINT = slice(0, 3), slice(3, 6), slice(6, 10)
_AGE, _LIFE, _SIZE, _GRAVITY, _DRAG = range(10, 15)


@dataclass(frozen=True)
class ParticleBurst:
    """A kind of particle burst. Distances are in tiles and times in seconds."""

    colours: Sequence[Colour]
    count: int = 10
    speed: float = 3
    seconds: float = 0.5
    size: float = 0.12
    # Down the screen from the side, and toward the ground from above.
    gravity: float = 0
    drag: float = 3
    # Added to every particle's velocity.
    push: tuple[float, float, float] = (0, 0, 0)
    scatter: float = 0.1
    look: str = "chip"
    glow: bool = False


def confetti(colours: Sequence[Colour], count: int = 60, gravity: float = 7) -> ParticleBurst:
    """A burst of confetti in these colours and white."""
    return ParticleBurst([*colours, WHITE], count, 9, 1.7, 0.16, gravity, drag=1.7)


@dataclass
class _Fading:
    mark: Ring | Label | Light
    seconds: float
    age: float = 0


class Effects:
    def __init__(self) -> None:
        self.random = np.random.default_rng(0)
        self._particles: dict[tuple[str, bool], Floats] = {}
        self._shockwaves: list[_Fading] = []
        self._texts: list[_Fading] = []
        self._flashes: list[_Fading] = []
        self._shake = 0.0
        self._shake_decay = 0.0
        self._from_above = False
        self.shake_offset = (0.0, 0.0)

    def clear(self) -> None:
        self._particles, self._shockwaves, self._texts, self._shake = {}, [], [], 0
        self._flashes = []

    def burst(self, particles: ParticleBurst, x: float, y: float, z: float = 0) -> None:
        random, count = self.random, particles.count
        rows = np.zeros((count, _DRAG + 1), np.float32)
        directions = random.normal(size=(count, 3))
        directions /= np.sqrt((directions * directions).sum(axis=1, keepdims=True))
        rows[:, _POSITION] = (x, y, z) + directions * particles.scatter
        rows[:, _VELOCITY] = directions * random.uniform(0.4, 1, (count, 1)) * particles.speed
        rows[:, _VELOCITY] += particles.push
        colours = np.array(particles.colours)
        rows[:, _TINT] = colours[random.integers(len(colours), size=count)]
        rows[:, _LIFE] = random.uniform(0.6, 1, count) * particles.seconds
        rows[:, _SIZE] = random.uniform(0.7, 1.2, count) * particles.size
        rows[:, _GRAVITY], rows[:, _DRAG] = particles.gravity, particles.drag
        key = particles.look, particles.glow
        earlier = self._particles.get(key, rows[:0])
        self._particles[key] = np.concatenate([earlier, rows])[-MAX_PARTICLES:]

    def flash(
        self,
        x: float,
        y: float,
        colour: Colour,
        radius: float = 4,
        seconds: float = 0.25,
        strength: float = 1.5,
        z: float = 0.8,
    ) -> None:
        """A light that dies away."""
        self._flashes.append(_Fading(Light(x, y, z, colour, radius, strength), seconds))
        del self._flashes[:-MAX_FLASHES]

    def shockwave(
        self, x: float, y: float, radius: float, colour: Colour, seconds: float = 0.4
    ) -> None:
        self._shockwaves.append(_Fading(Ring(x, y, radius, colour, width=0.1), seconds))
        del self._shockwaves[:-MAX_SHOCKWAVES]

    def float_text(
        self, text: str, x: float, y: float, colour: Colour = WHITE, size: float = 8
    ) -> None:
        self._texts.append(_Fading(Label(text, x, y, 0, colour, size), TEXT_SECONDS))
        del self._texts[:-MAX_TEXTS]

    def shake(self, tiles: float, seconds: float) -> None:
        if tiles >= self._shake:
            self._shake, self._shake_decay = tiles, tiles / seconds

    def advance(self, seconds: float) -> None:
        for key, rows in list(self._particles.items()):
            velocity, age = rows[:, _VELOCITY], rows[:, _AGE]
            age += seconds
            velocity *= np.exp(rows[:, _DRAG, None] * -seconds)
            if self._from_above:
                velocity[:, 2] -= rows[:, _GRAVITY] * seconds
            else:
                velocity[:, 1] += rows[:, _GRAVITY] * seconds
            rows[:, _POSITION] += velocity * seconds
            self._particles[key] = rows.compress(age < rows[:, _LIFE], axis=0)
            if not len(self._particles[key]):
                del self._particles[key]
        for fading in (self._shockwaves, self._texts, self._flashes):
            for each in fading:
                each.age += seconds
            fading[:] = [each for each in fading if each.age < each.seconds]
        self._shake = max(0, self._shake - self._shake_decay * seconds)
        x, y = self.random.random(), self.random.random()
        self.shake_offset = (2 * x - 1) * self._shake, (2 * y - 1) * self._shake

    def add_to(self, picture: Picture, flash_strength: float = 1) -> None:
        self._from_above = picture.shot.from_above
        for (look, glow), rows in self._particles.items():
            sizes = rows[:, _SIZE] * np.sqrt(1 - rows[:, _AGE] / rows[:, _LIFE])
            picture.swarms.append(Swarm(look, rows[:, _POSITION], sizes, rows[:, _TINT], glow=glow))
        for each in self._shockwaves + self._texts + self._flashes:
            mark, remaining = each.mark, 1 - each.age / each.seconds
            eased = 1 - remaining**2
            if isinstance(mark, Light):
                strength = mark.strength * flash_strength * remaining**2
                picture.lights.append(replace(mark, strength=strength))
            elif isinstance(mark, Ring):
                colour = faded(mark.colour, remaining)
                picture.marks.append(Ring(mark.x, mark.y, mark.radius * eased, colour, mark.width))
            else:
                colour = faded(mark.colour, min(1, 3 * remaining))
                y = mark.y - 0.5 - 0.8 * eased
                picture.labels.append(Label(mark.text, mark.x, y, mark.z, colour, mark.size))
