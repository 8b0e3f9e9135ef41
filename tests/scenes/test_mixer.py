import pytest

from tilecade.models.core.sequencer import Song, Track, voice
from tilecade.models.core.sounds import Effect, Priority, SoundBank
from tilecade.models.core.synth import envelope, tone
from tilecade.scenes.core.settings import Settings
from tilecade.scenes.mixer import FADE_SECONDS, MAX_CACHED_SONGS, Mixer

BANK = SoundBank(
    {
        each.name: Effect(lambda: envelope(tone("sine", 440, 0.1)), each, min_interval=0.05)
        for each in Priority
    },
    voices=2,
)
SONG = Song(600, (Track(voice("sine"), "A4 C5"),))


class Sound:
    playing, volume = False, None

    def play(self):
        self.playing = True

    def stop(self):
        self.playing = False

    def set_volume(self, volume):
        self.volume = volume

    def length(self):
        return 10

    set_loop = set_play_rate = lambda self, value: None


class Audio(list):
    """Stands in for Panda3D's audio manager, and lists the sounds it has given out."""

    def get_sound(self, file, *options):
        self.append(Sound())
        return self[-1]

    is_valid = stop_all_sounds = uncache_sound = update = lambda self, *file: True


@pytest.fixture
def mixing():
    audio, settings = Audio(), Settings()
    mixer = Mixer(audio, settings)
    yield mixer, audio, settings
    mixer.close()


def test_when_voices_run_out_the_least_important_gives_way(mixing):
    mixer, audio, _ = mixing
    for name in ("AMBIENT", "ACTION", "VITAL", "AMBIENT"):
        mixer.play(name, BANK)
        mixer.update(0.1)
    assert [sound.playing for sound in audio] == [False, True, True]


def test_one_effect_is_not_played_twice_at_once(mixing):
    mixer, audio, _ = mixing
    mixer.play("ACTION", BANK)
    mixer.play("ACTION", BANK)
    assert len(audio) == 1


def test_music_fades_in_and_out_and_is_muted_apart_from_effects(mixing):
    mixer, audio, settings = mixing

    def listen(seconds):
        mixer.want_music(SONG)
        mixer.update(seconds)
        return [sound.volume for sound in audio]

    while not listen(0):
        pass
    [half], [full] = listen(FADE_SECONDS / 2), listen(FADE_SECONDS)
    assert 0 < half == pytest.approx(full / 2)
    mixer.play("VITAL", BANK)
    settings.music.muted = True
    assert [volume > 0 for volume in listen(0)] == [False, True]
    settings.music.muted, settings.effects.muted = False, True
    assert [volume > 0 for volume in listen(0)] == [True, False]
    settings.muted = True
    assert listen(0) == [0, 0]
    mixer.update(FADE_SECONDS)
    assert not audio[0].playing


def test_a_song_is_made_again_only_after_others_have_pushed_it_out(mixing):
    mixer, audio, _ = mixing
    made = []

    def song(name):
        return Song(600, (Track(lambda *note: made.append(name) or voice("sine")(*note), "A4"),))

    def hear(song):
        for _ in range(2):
            mixer.update(FADE_SECONDS)
        started = len(audio)
        while len(audio) == started:
            mixer.want_music(song)
            mixer.update(0)

    songs = [song(number) for number in range(MAX_CACHED_SONGS + 1)]
    for each in (*songs[:-1], songs[0], songs[-1], songs[0], songs[1]):
        hear(each)
    assert made == [*range(MAX_CACHED_SONGS + 1), 1]
