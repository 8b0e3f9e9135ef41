import numpy as np
import pytest

from tilecade.levels.climber.native import SKIES as SKY_NAMES
from tilecade.models.climber.art import climber_art
from tilecade.models.climber.palettes import SKIES
from tilecade.models.climber.sounds import SOUNDS
from tilecade.scenes.climber.scene import SONGS
from tilecade.scenes.views.mesh_cache import MeshCache


def test_every_sky_that_a_stage_may_name_has_colours_and_a_song():
    assert set(SKY_NAMES) == set(SKIES) == set(SONGS)
    assert set(SONGS.values()) <= set(SOUNDS.songs)


@pytest.mark.parametrize("song", sorted(set(SONGS.values())))
def test_a_stage_song_lasts_half_a_minute(song):
    song = SOUNDS.songs[song]
    steps = max(len(track.steps) for track in song.tracks)
    assert steps / song.steps_per_beat / song.beats_per_minute >= 0.5


def test_all_the_looks_of_both_views_fit_the_atlas_in_a_jumbled_order():
    art = climber_art("dawn")
    meshes = MeshCache(art)
    tiles = [
        (meshes.tile, name, joins, variant, solid)
        for name, look in art.tiles.items()
        for joins in ((0, 1, 4, 8, 12) if look.family else (0,))
        for variant in range(look.variants)
        for solid in (False, True)
    ]
    figures = [
        (meshes.figure, name, pose, frame, False, solid)
        for name, look in art.figures.items()
        for pose, frames in look.poses.items()
        for frame in range(frames)
        for solid in (False, True)
    ]
    looks = tiles + figures
    for index in np.random.default_rng(0).permutation(len(looks)):
        make, *which = looks[index]
        assert len(make(*which)) >= 4, which
