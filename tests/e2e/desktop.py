"""A real desktop for the end-to-end tests: Xvfb, a window manager, xdotool, and recorded sound."""

import os
import shutil
import signal
import subprocess
import sysconfig
import time
from pathlib import Path

import numpy as np
from panda3d.core import ATS_none, Filename, Texture

from tilecade.game.storage.replays import read_replay
from tilecade.logic.core.playback import verify

SCREEN = (1440, 810)
PATIENCE_SECONDS = 60
TILECADE = Path(sysconfig.get_path("scripts")) / "tilecade"
_WAV_HEADER_BYTES = 68


def missing_tools():
    return ", ".join(tool for tool in ("Xvfb", "openbox", "xdotool") if not shutil.which(tool))


def wait_until(condition, what):
    """Returns the condition's first true value."""
    deadline = time.monotonic() + PATIENCE_SECONDS
    while not (value := condition()):
        assert time.monotonic() < deadline, f"gave up waiting for {what}"
        time.sleep(0.05)
    return value


def share_of(picture, colour, tolerance=40):
    """How much of a picture is near a colour, from 0 to 1."""
    return float((np.abs(picture.astype(int) - colour).max(axis=-1) <= tolerance).mean())


class Display:
    def __init__(self):
        quiet = {"stdout": subprocess.PIPE, "stderr": subprocess.DEVNULL}
        screen = "{}x{}x24".format(*SCREEN)
        server = ["Xvfb", "-displayfd", "1", "-screen", "0", screen, "-nolisten", "tcp", "-noreset"]
        self._server = subprocess.Popen(server, **quiet)
        self.name = ":" + self._server.stdout.readline().decode().strip()
        self._manager = subprocess.Popen(
            ["openbox", "--startup", "echo ready"], env=os.environ | {"DISPLAY": self.name}, **quiet
        )
        self._manager.stdout.readline()

    def close(self):
        for process in (self._manager, self._server):
            process.terminate()
            process.communicate()


class Desktop:
    def __init__(self, display, folder):
        self.folder, self.home = folder, folder / "home"
        self._wav = folder / "heard.wav"
        config = folder / "alsoft.conf"
        config.write_text(f"[general]\ndrivers=wave\nsample-type=int16\n[wave]\nfile={self._wav}\n")
        self.environment = os.environ | {
            "DISPLAY": display.name,
            "TILECADE_HOME": str(self.home),
            "ALSOFT_CONF": str(config),
        }
        self.process = None

    def start(self, *arguments, program=TILECADE):
        self.process = subprocess.Popen(
            [program, *arguments],
            env=self.environment,
            cwd=self.folder,
            stderr=subprocess.PIPE,
            # Under nohup it would inherit an ignored SIGHUP, which a desktop never gives it.
            preexec_fn=lambda: signal.signal(signal.SIGHUP, signal.SIG_DFL),
        )
        self.window = wait_until(self._find_window, "the window")
        self.xdotool("windowactivate", "--sync", self.window)
        self.picture()

    def xdotool(self, *arguments):
        command = ["xdotool", *map(str, arguments)]
        return subprocess.run(command, env=self.environment, capture_output=True, text=True).stdout

    def key(self, *keys):
        """Keys by their X names. Each is seen by the game before the next is sent."""
        for key in keys:
            self.xdotool("key", key)
            self.settle()

    def hold(self, key, seconds):
        self.xdotool("keydown", key, "sleep", seconds, "keyup", key)

    def click(self, x, y, button=1):
        """At a pixel of the window."""
        self.xdotool("mousemove", "--window", self.window, round(x), round(y))
        self.settle()
        self.xdotool("click", button)
        self.settle()

    def size(self):
        lines = self.xdotool("getwindowgeometry", "--shell", self.window).split()
        geometry = dict(line.split("=") for line in lines)
        return int(geometry["WIDTH"]), int(geometry["HEIGHT"])

    def resize(self, width, height):
        self.xdotool("windowsize", self.window, width, height)
        wait_until(lambda: self.picture().shape[:2] == (height, width), "the new size")

    def settle(self):
        """Wait until the game has run a frame, however busy the machine is."""
        return self._screenshot()

    def picture(self):
        """What the window shows, as [row, column, RGB], taken with the game's own F12."""
        self.settle()
        Texture.set_textures_power_2(ATS_none)
        texture = Texture()
        texture.read(Filename.from_os_specific(str(self._screenshot())))
        pixels = np.frombuffer(texture.get_ram_image_as("RGB"), np.uint8)
        return pixels.reshape(texture.get_y_size(), texture.get_x_size(), 3)[::-1].copy()

    def quit(self):
        """Close the window as its close button would, and check that the game ends cleanly."""
        self.xdotool("key", "alt+F4")
        _, errors = self.process.communicate(timeout=PATIENCE_SECONDS)
        assert (self.process.returncode, errors.decode()) == (0, ""), errors.decode()

    def heard(self):
        """All that was played, from −1 to 1."""
        data = self._wav.read_bytes()[_WAV_HEADER_BYTES:]
        return np.frombuffer(data[: len(data) // 2 * 2], "<i2") / 32768

    def last_run(self, entry):
        """After `quit`: the newest replay, played again. Returns the run and its events."""
        newest = max(
            (self.home / entry.id / "replays").iterdir(), key=lambda path: path.stat().st_mtime
        )
        run, events = verify(entry.rules_factory, read_replay(newest).recording)
        return run, [event for _, event in events]

    def close(self):
        if self.process and self.process.poll() is None:
            self.process.kill()
            self.process.communicate()

    def _find_window(self):
        self._check_alive()
        return self.xdotool("search", "--onlyvisible", "--name", "^Tilecade$").strip()

    def _check_alive(self):
        assert self.process.poll() is None, self.process.stderr.read().decode()

    def _screenshot(self):
        folder = self.home / "screenshots"
        before = set(folder.glob("*.png"))
        self.xdotool("key", "F12")
        new = wait_until(
            lambda: self._check_alive() or set(folder.glob("*.png")) - before, "a frame"
        )
        return new.pop()
