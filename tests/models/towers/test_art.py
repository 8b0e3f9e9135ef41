import numpy as np
import pytest

from tilecade.logic.towers.enemies import EnemyKind
from tilecade.logic.towers.towers import BUILDABLE, TOWER_TYPES
from tilecade.models.core.synth import RATE
from tilecade.models.towers.art import towers_art
from tilecade.models.towers.shapes import block
from tilecade.models.towers.sounds import SOUNDS
from tilecade.models.towers.views import sprite_of

ART = towers_art("meadow")


def distinct(sprites):
    return len({each.tobytes() for each in sprites})


def test_a_baked_sprite_hides_what_is_behind_and_has_an_outline():
    red, blue = block((10, 2, 10), (1, 0, 0, 1), y=-3), block((4, 2, 4), (0, 0, 1, 1))
    sprite = sprite_of(blue + red)
    assert np.array_equal(sprite, sprite_of(red + blue))
    assert not (sprite[..., 2] > 100).any()
    assert np.count_nonzero(sprite[..., 3].any(axis=0)) == 10 + 2


@pytest.mark.parametrize("kind", BUILDABLE)
def test_a_turret_turns_and_changes_with_every_level(kind):
    assert distinct(ART.icon(f"{kind}-turret", str(level)) for level in range(1, 6)) == 5
    assert distinct(ART.icon(f"{kind}-turret", "1", angle) for angle in (0, 4, 8, 12)) == 4


def test_every_enemy_and_tower_has_its_own_look():
    assert distinct(ART.icon(kind.key, "down") for kind in EnemyKind) == len(EnemyKind)
    assert distinct(ART.icon(f"{kind}-turret", "5") for kind in TOWER_TYPES) == len(TOWER_TYPES)
    assert distinct(ART.icon(f"{kind}-shot") for kind in BUILDABLE) == len(BUILDABLE)


@pytest.mark.parametrize(
    ("name", "pitches"),
    [
        ("click", [800]),
        ("upgrade", [600, 800, 1000, 1300]),
        ("gameover", [523, 392, 262, 131, 131, 131]),
    ],
)
def test_effects_have_the_pitches_of_their_recipes(name, pitches):
    notes = np.array_split(SOUNDS.effects[name].make(), len(pitches))
    heard = [np.abs(np.fft.rfft(note, RATE)).argmax() for note in notes]
    assert heard == pytest.approx(pitches, abs=6)
