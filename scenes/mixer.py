"""Plays effects and music through Panda3D's audio."""

from concurrent.futures import Future, ThreadPoolExecutor
from dataclasses import dataclass
from itertools import count

import numpy as np
from panda3d.core import (
    AudioManager,
    AudioSound,
    Filename,
    VirtualFileMountRamdisk,
    VirtualFileSystem,
)

from models.core.sequencer import Song
from models.core.sounds import COMMON_EFFECTS, Effect, SoundBank
from models.core.synth import wav_bytes
from scenes.core.settings import Settings

FADE_SECONDS = 0.5
# OpenAL gives each speaker about 0.6 of a mono sound, so at full volume the two just fit together.
EFFECTS_HEADROOM, MUSIC_HEADROOM = 1.0, 0.95
SONGS_KEPT = 3

_RAMDISK = "/tilecade-sounds"
_file_numbers = count()


@dataclass
class _Voice:
    sound: AudioSound
    effect: Effect
    ends: float


@dataclass
class _Tune:
    sound: AudioSound
    volume: float = 0


class Mixer:
    def __init__(self, audio: AudioManager, settings: Settings) -> None:
        self._audio, self._settings = audio, settings
        self._files = VirtualFileSystem.get_global_ptr()
        self._ramdisk = VirtualFileMountRamdisk()
        self._files.mount(self._ramdisk, _RAMDISK, 0)
        self._effect_files: dict[Effect, Filename] = {}
        self._last_played: dict[Effect, float] = {}
        self._voices: list[_Voice] = []
        # A song takes long enough to render to drop frames, so another thread does it.
        self._composer = ThreadPoolExecutor(1)
        self._songs: dict[Song, Future[Filename]] = {}
        self._tunes: dict[Song, _Tune] = {}
        self._wanted: tuple[Song, float] | None = None
        self._random = np.random.default_rng(0)
        self._time = 0.0

    def prepare(self, bank: SoundBank) -> None:
        """Synthesise a game's effects now, on the side, so that none stalls a frame later."""
        wanted = {*bank.effects.values(), *COMMON_EFFECTS.values()}
        for effect in set(self._effect_files) - wanted:
            self._discard(self._effect_files.pop(effect))
        for effect in bank.effects.values():
            self._composer.submit(self._file_of, effect)

    def play(self, name: str, bank: SoundBank) -> None:
        effect = bank.effects.get(name) or COMMON_EFFECTS.get(name)
        if effect is None or self._time - self._last_played.get(effect, -1e9) < effect.gap:
            return
        if len(self._voices) >= bank.voices:
            weakest = min(self._voices, key=lambda voice: (voice.effect.priority, voice.ends))
            if weakest.effect.priority > effect.priority:
                return
            weakest.sound.stop()
            self._voices.remove(weakest)
        sound = self._audio.get_sound(self._file_of(effect))
        rate = 1 + self._random.uniform(-effect.wander, effect.wander)
        sound.set_play_rate(rate)
        sound.set_volume(self._effects_gain)
        sound.play()
        self._last_played[effect] = self._time
        self._voices.append(_Voice(sound, effect, self._time + sound.length() / rate))

    def want_music(self, song: Song, volume: float = 1) -> None:
        """Ask on every frame. A song that nobody asks for fades out."""
        self._wanted = song, volume

    def update(self, seconds: float) -> None:
        self._time += seconds
        # A sound stops when it is dropped, so voices outlive their ends a little.
        self._voices = [voice for voice in self._voices if voice.ends + 0.05 > self._time]
        for voice in self._voices:
            voice.sound.set_volume(self._effects_gain)
        wanted, self._wanted = dict([self._wanted] if self._wanted else []), None
        for song in wanted.keys() - self._tunes.keys():
            self._start_when_ready(song)
        gain = 0 if self._settings.muted else self._settings.music.gain * MUSIC_HEADROOM
        for song, tune in list(self._tunes.items()):
            step = seconds / FADE_SECONDS
            tune.volume += max(-step, min(step, wanted.get(song, 0) - tune.volume))
            tune.sound.set_volume(tune.volume * gain)
            if song not in wanted and tune.volume <= 0:
                self._tunes.pop(song).sound.stop()

    def close(self) -> None:
        self._composer.shutdown(cancel_futures=True)
        self._audio.stop_all_sounds()
        self._files.unmount(self._ramdisk)

    @property
    def _effects_gain(self) -> float:
        return 0 if self._settings.muted else self._settings.effects.gain * EFFECTS_HEADROOM

    def _file_of(self, effect: Effect) -> Filename:
        if effect not in self._effect_files:
            self._effect_files[effect] = self._store(wav_bytes(effect.make()))
        return self._effect_files[effect]

    def _start_when_ready(self, song: Song) -> None:
        if not self._audio.is_valid():
            return
        if song not in self._songs:
            self._forget_an_old_song()
            self._songs[song] = self._composer.submit(lambda: self._store(wav_bytes(song.render())))
        if self._songs[song].done():
            # Streamed, or loading it would stall a frame and keep a second copy.
            sound = self._audio.get_sound(self._songs[song].result(), False, AudioManager.SM_stream)
            sound.set_loop(True)
            sound.set_volume(0)
            sound.play()
            self._tunes[song] = _Tune(sound)

    def _forget_an_old_song(self) -> None:
        idle = [
            song for song, file in self._songs.items() if file.done() and song not in self._tunes
        ]
        if len(self._songs) >= SONGS_KEPT and idle:
            self._discard(self._songs.pop(idle[0]).result())

    def _discard(self, file: Filename) -> None:
        self._audio.uncache_sound(file)
        self._files.delete_file(file)

    def _store(self, wav: bytes) -> Filename:
        file = Filename(f"{_RAMDISK}/{next(_file_numbers)}.wav")
        self._files.write_file(file, wav, False)
        return file
