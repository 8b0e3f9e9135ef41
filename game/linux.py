"""Two things that Linux's libraries must be told, and Panda3D has no word for."""

import ctypes

from direct.showbase.ShowBase import ShowBase
from direct.task.Task import Task

_AFTER_PANDAS_DRAWING = 51
# From glibc's malloc.h.
_M_TRIM_THRESHOLD, _M_MMAP_THRESHOLD = -1, -3


def give_back_large_blocks() -> None:
    """Left alone, glibc keeps freed atlases and songs, and grows with every change of game."""
    libc = ctypes.CDLL("libc.so.6")
    libc.mallopt(_M_MMAP_THRESHOLD, 2 * 2**20)
    # Enough is kept that a frame's arrays need no new pages.
    libc.mallopt(_M_TRIM_THRESHOLD, 6 * 2**20)


def draw_while_python_runs(base: ShowBase) -> None:
    """With no GPU, Mesa starts on a frame only when told to, and Panda3D tells it a frame later."""
    flush = ctypes.CDLL("libGL.so.1").glFlush

    def start_drawing(task: Task) -> int:
        flush()
        return task.cont

    base.task_mgr.add(start_drawing, "flush", sort=_AFTER_PANDAS_DRAWING)
