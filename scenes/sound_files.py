"""Synthesised sounds as WAV files on a ramdisk, which is where Panda3D can load them from."""

from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from itertools import count

from panda3d.core import AudioManager, Filename, VirtualFileMountRamdisk, VirtualFileSystem

from tilecade.models.core.mesh import Floats
from tilecade.models.core.synth import wav_bytes

Make = Callable[[], Floats]

_RAMDISK = "/tilecade-sounds"
_file_numbers = count()


class SoundFiles:
    """Another thread makes the bytes. It never calls Panda3D, which could abort if it did."""

    def __init__(self, audio: AudioManager) -> None:
        self._audio = audio
        self._system = VirtualFileSystem.get_global_ptr()
        self._ramdisk = VirtualFileMountRamdisk()
        self._system.mount(self._ramdisk, _RAMDISK, 0)
        self._composer = ThreadPoolExecutor(1)
        self._ordered: dict[Make, Future[bytes]] = {}
        self._files: dict[Make, Filename] = {}

    def order(self, make: Make) -> None:
        """Start making it on the side, so that it stalls no frame later."""
        if make not in self._files and make not in self._ordered:
            self._ordered[make] = self._composer.submit(lambda: wav_bytes(make()))

    def is_ready(self, make: Make) -> bool:
        return make in self._files or (make in self._ordered and self._ordered[make].done())

    def file_of(self, make: Make) -> Filename:
        """At once, even if its turn on the other thread has not come."""
        if make not in self._files:
            ordered = self._ordered.pop(make, None)
            wav = wav_bytes(make()) if ordered is None or ordered.cancel() else ordered.result()
            self._files[make] = Filename(f"{_RAMDISK}/{next(_file_numbers)}.wav")
            self._system.write_file(self._files[make], wav, False)
        return self._files[make]

    def discard(self, make: Make) -> None:
        if ordered := self._ordered.pop(make, None):
            ordered.cancel()
        if file := self._files.pop(make, None):
            self._audio.uncache_sound(file)
            self._system.delete_file(file)

    def close(self) -> None:
        self._composer.shutdown(cancel_futures=True)
        self._system.unmount(self._ramdisk)
