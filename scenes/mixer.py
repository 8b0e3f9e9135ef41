"""Plays effects and music through Panda3D's audio."""

from dataclasses import dataclass

import numpy as np
from panda3d.core import (
    AudioManager,
    AudioSound,
)

from tilecade.models.core.sounds import AnySong, Effect, SoundBank
from tilecade.scenes.core.settings import Settings
from tilecade.scenes.sound_files import SoundFiles

FADE_SECONDS = 0.5
# OpenAL gives each speaker about 0.6 of a mono sound, so at full volume the two just fit together.
EFFECTS_HEADROOM, MUSIC_HEADROOM = 1.0, 0.95
MAX_CACHED_SONGS = 3


@dataclass
class _Voice:
    sound: AudioSound
    effect: Effect
    ends: float


@dataclass
class _PlayingSong:
    sound: AudioSound
    volume: float = 0


class Mixer:
    def __init__(self, audio: AudioManager, settings: Settings) -> None:
        self._audio, self._settings = audio, settings
        self._files = SoundFiles(audio)
        self._bank = SoundBank({})
        self._last_played: dict[Effect, float] = {}
        self._voices: list[_Voice] = []
        self._voices_gain = self._effects_gain
        # The songs whose files are cached, with the most recently requested last.
        self._cached_songs: list[AnySong] = []
        self._playing: dict[AnySong, _PlayingSong] = {}
        self._wanted: tuple[AnySong, float] | None = None
        self._random = np.random.default_rng(0)
        self._time = 0.0

    def preload(self, bank: SoundBank) -> None:
        """Synthesise a game's effects in the background, and discard the last game's sounds."""
        if bank is not self._bank:
            for effect in self._bank.effects.values():
                self._files.discard(effect.make)
            for effect in bank.effects.values():
                self._files.request(effect.make)
            self._bank = bank
            self._discard_songs([s for s in self._cached_songs if s not in bank.songs.values()])

    def play(self, name: str | Effect, bank: SoundBank) -> None:
        effect = bank.effect(name) if isinstance(name, str) else name
        assert effect, f"there is no sound called {name!r}"
        if self._time - self._last_played.get(effect, -1e9) < effect.min_interval:
            return
        if len(self._voices) >= bank.voices:
            lowest = min(self._voices, key=lambda voice: (voice.effect.priority, voice.ends))
            if lowest.effect.priority > effect.priority:
                return
            lowest.sound.stop()
            self._voices.remove(lowest)
        sound = self._audio.get_sound(self._files.filename(effect.make))
        rate = 1 + self._random.uniform(-effect.pitch_variation, effect.pitch_variation)
        sound.set_play_rate(rate)
        sound.set_volume(self._effects_gain)
        sound.play()
        self._last_played[effect] = self._time
        self._voices.append(_Voice(sound, effect, self._time + sound.length() / rate))

    def want_music(self, song: AnySong, volume: float = 1) -> None:
        """Call it on every frame. A song that is no longer requested fades out."""
        self._wanted = song, volume

    def update(self, seconds: float) -> None:
        self._time += seconds
        # It feeds the streamed songs. ShowBase does this only for the manager that it made.
        self._audio.update()
        # A sound stops when it is dropped, so voices are kept a little past their end.
        self._voices = [voice for voice in self._voices if voice.ends + 0.05 > self._time]
        if self._voices_gain != self._effects_gain:
            self._voices_gain = self._effects_gain
            for voice in self._voices:
                voice.sound.set_volume(self._voices_gain)
        wanted, self._wanted = dict([self._wanted] if self._wanted else []), None
        for song in wanted.keys() - self._playing.keys():
            self._start_when_ready(song)
        gain = 0 if self._settings.muted else self._settings.music.gain * MUSIC_HEADROOM
        for song, playing in list(self._playing.items()):
            step = seconds / FADE_SECONDS
            playing.volume += max(-step, min(step, wanted.get(song, 0) - playing.volume))
            playing.sound.set_volume(playing.volume * gain)
            if song not in wanted and playing.volume <= 0:
                self._playing.pop(song).sound.stop()

    def restart(self) -> None:
        """Open the system's present sound device. OpenAL keeps to the one that it first opened."""
        self._audio.stop_all_sounds()
        self._voices, self._playing = [], {}
        self._audio.shutdown()
        self._audio = self._files.audio = AudioManager.create_AudioManager()

    def close(self) -> None:
        self._audio.stop_all_sounds()
        self._files.close()

    @property
    def _effects_gain(self) -> float:
        return 0 if self._settings.muted else self._settings.effects.gain * EFFECTS_HEADROOM

    def _discard_songs(self, songs: list[AnySong]) -> None:
        for song in songs:
            if song not in self._playing:
                self._cached_songs.remove(song)
                self._files.discard(song.render)

    def _start_when_ready(self, song: AnySong) -> None:
        if not self._audio.is_valid():
            return
        self._files.request(song.render)
        self._cached_songs = [*(each for each in self._cached_songs if each is not song), song]
        self._discard_songs(self._cached_songs[:-MAX_CACHED_SONGS])
        if self._files.is_ready(song.render):
            # Streamed, or loading it would stall a frame and keep a second copy.
            file = self._files.filename(song.render)
            sound = self._audio.get_sound(file, False, AudioManager.SM_stream)
            sound.set_loop(True)
            sound.set_volume(0)
            sound.play()
            self._playing[song] = _PlayingSong(sound)


class GameAudio:
    """The mixer, with one game's sounds."""

    def __init__(self, mixer: Mixer, bank: SoundBank) -> None:
        self._mixer, self._bank = mixer, bank

    def preload(self) -> None:
        self._mixer.preload(self._bank)

    def play(self, effect: str | Effect) -> None:
        self._mixer.play(effect, self._bank)

    def want_music(self, song: AnySong, volume: float = 1) -> None:
        self._mixer.want_music(song, volume)

    def restart(self) -> None:
        self._mixer.restart()
