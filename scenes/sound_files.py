"""Sounds as files on a ramdisk, which is where Panda3D can load them from."""

from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from itertools import count

from panda3d.core import AudioManager, Filename, VirtualFileMountRamdisk, VirtualFileSystem

from tilecade.levels.media import sound_suffix
from tilecade.models.core.mesh import Floats
from tilecade.models.core.synth import wav_bytes

MakeSamples = Callable[[], Floats | bytes]

_RAMDISK = "/tilecade-sounds"
_file_numbers = count()


def _file_bytes(make: MakeSamples) -> bytes:
    sound = make()
    return sound if isinstance(sound, bytes) else wav_bytes(sound)


class SoundFiles:
    """A worker thread makes the bytes. It never calls Panda3D, which could abort if it did."""

    def __init__(self, audio: AudioManager) -> None:
        self.audio = audio
        self._vfs = VirtualFileSystem.get_global_ptr()
        self._ramdisk = VirtualFileMountRamdisk()
        self._vfs.mount(self._ramdisk, _RAMDISK, 0)
        self._worker = ThreadPoolExecutor(1)
        self._pending: dict[MakeSamples, Future[bytes]] = {}
        self._files: dict[MakeSamples, Filename] = {}

    def request(self, make: MakeSamples) -> None:
        """Start synthesising a sound in the background, so that it stalls no frame later."""
        if make not in self._files and make not in self._pending:
            self._pending[make] = self._worker.submit(_file_bytes, make)

    def is_ready(self, make: MakeSamples) -> bool:
        return make in self._files or (make in self._pending and self._pending[make].done())

    def filename(self, make: MakeSamples) -> Filename:
        """The sound's file. If the worker has not started on it, it is synthesised here and now."""
        if make not in self._files:
            future = self._pending.pop(make, None)
            data = _file_bytes(make) if future is None or future.cancel() else future.result()
            self._files[make] = Filename(f"{_RAMDISK}/{next(_file_numbers)}{sound_suffix(data)}")
            self._vfs.write_file(self._files[make], data, False)
        return self._files[make]

    def discard(self, make: MakeSamples) -> None:
        if future := self._pending.pop(make, None):
            future.cancel()
        if file := self._files.pop(make, None):
            self.audio.uncache_sound(file)
            self._vfs.delete_file(file)

    def close(self) -> None:
        self._worker.shutdown(cancel_futures=True)
        self._vfs.unmount(self._ramdisk)
