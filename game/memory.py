"""Keeps the program from growing with each change of game."""

import ctypes
import gc
import sys

# From glibc's malloc.h.
_M_TRIM_THRESHOLD, _M_MMAP_THRESHOLD = -1, -3


def release_memory() -> None:
    """It takes a frame or two, so it is for the moment before play begins."""
    # Screens refer to themselves through their callbacks, so closed ones wait for the collector.
    gc.collect()
    if sys.platform == "linux":
        # Left alone, glibc keeps the room of every atlas and song that is freed.
        libc = ctypes.CDLL("libc.so.6")
        libc.mallopt(_M_MMAP_THRESHOLD, 2 * 2**20)
        libc.mallopt(_M_TRIM_THRESHOLD, 6 * 2**20)  # enough that a frame needs no new pages
        libc.malloc_trim(0)
