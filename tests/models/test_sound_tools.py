import numpy as np
import pytest

from tilecade.models.core.sequencer import Song, Track, voice
from tilecade.models.core.synth import RATE, pitch, tone
from tilecade.models.menu_music import MENU_SONG
from tilecade.models.runner.sounds import SOUNDS


def loudest_hertz(samples):
    return np.abs(np.fft.rfft(samples)).argmax() * RATE / len(samples)


@pytest.mark.parametrize(
    ("note", "hertz"), [("A4", 440), ("C4", 261.63), ("Bb2", 116.54), ("F#5", 739.99)]
)
@pytest.mark.parametrize("wave", ["sine", "triangle", "pulse", "saw"])
def test_a_note_sounds_at_its_pitch(wave, note, hertz):
    assert loudest_hertz(tone(wave, pitch(note), 1)) == pytest.approx(hertz, abs=1)


def test_a_song_holds_rests_and_keeps_its_tempo():
    song = Song(60, (Track(voice("sine"), "A4 - | . A5"),), steps_per_beat=1).render()
    first, second, rest, last = np.split(song, 4)
    assert len(song) == 4 * RATE
    assert [loudest_hertz(part) for part in (first, second, last)] == [440, 440, 880]
    assert not rest.any()


def test_tracks_that_do_not_fit_together_are_an_error():
    with pytest.raises(ValueError, match="2 steps"):
        Song(60, (Track(voice("sine"), "A4 A4"), Track(voice("sine"), "A4 A4 A4"))).render()


def test_the_menus_music_lasts_half_a_minute():
    assert len(MENU_SONG.render()) > 30 * RATE


def test_vault_runner_has_a_sound_for_each_of_its_events():
    events = "start gold dig fill trap respawn fall step climb bar die escape levelup gameover"
    assert set(events.split()) <= SOUNDS.effects.keys()
