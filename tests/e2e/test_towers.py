"""Tower Defense in a real window, by real clicks and keys."""

import numpy as np
from panda3d.core import NodePath

from tilecade.game.catalog.towers import ENTRY
from tilecade.levels.towers.shipped import shipped_map
from tilecade.models.towers.palettes import TILE_PIXELS
from tilecade.scenes.towers.camera import shot_of
from tilecade.scenes.towers.hud_layout import HudLayout
from tilecade.scenes.towers.tower_info import BUTTON
from tilecade.scenes.ui.widgets import Rect
from tilecade.scenes.views.camera import CameraRig

ORDERS = ("build", "upgrade", "sell")


class Window:
    """Where things should be, at the window's present size."""

    def __init__(self, desktop, tilted):
        self.size = desktop.size()
        self.scale = min(min(self.size) / 360, max(self.size) / 640)
        self.hud_layout = HudLayout.within(Rect(0, 0, *(side / self.scale for side in self.size)))
        self.camera = CameraRig(NodePath("stage"))
        room = Rect(*(side * self.scale for side in self.hud_layout.map_area))
        area = self.hud_layout.map_area
        shot = shot_of(shipped_map("meadow"), area.width / area.height, self.hud_layout.margins())
        self.camera.frame(shot, Rect(0, 0, *self.size), room, TILE_PIXELS, tilted, (0, 0))

    def info_button(self, rows_from_the_bottom):
        tower_info = self.hud_layout.tower_info
        y = tower_info.bottom - (rows_from_the_bottom + 0.7) * BUTTON
        return tower_info.centre[0] * self.scale, y * self.scale


def shows_masonry(picture, x, y):
    """Whether there is anything but green within a few pixels."""
    around = picture[round(y) - 3 : round(y) + 4, round(x) - 3 : round(x) + 4].astype(int)
    return np.mean(around[..., 0] >= around[..., 1] - 10) > 0.4


def build_upgrade_and_sell(desktop, cell, tilted):
    window = Window(desktop, tilted)
    place = window.camera.to_screen(*cell)
    assert not shows_masonry(desktop.picture(), *place)
    desktop.click(*place)
    desktop.click(*place)
    desktop.click(*window.info_button(1))
    assert shows_masonry(desktop.picture(), *place)
    desktop.click(*window.info_button(0))


def test_clicks_build_upgrade_and_sell_in_both_views_before_and_after_a_resize(desktop):
    desktop.start("play", "towers", "--windowed", "800x450", "--view", "2d", "--set", "gold=500")
    cells = [(1, 8), (18, 4), (12, 4), (2, 6)]
    build_upgrade_and_sell(desktop, cells[0], tilted=False)
    switch_view(desktop)
    build_upgrade_and_sell(desktop, cells[1], tilted=True)
    desktop.resize(450, 740)
    build_upgrade_and_sell(desktop, cells[2], tilted=True)
    switch_view(desktop)
    build_upgrade_and_sell(desktop, cells[3], tilted=False)
    desktop.key("2", "Right", "b", "space")
    desktop.quit()

    run, events = desktop.last_run(ENTRY)
    done = [(each.kind, each["x"], each["y"]) for each in events if each.kind in ORDERS]
    assert done[:-1] == [(kind, *cell) for cell in cells for kind in ORDERS]
    assert done[-1] == ("build", 3, 6)
    # Each arrow tower cost 80 and sold for 48, and the cannon cost 100.
    assert (run.state.gold, run.state.wave) == (500 - 4 * 32 - 100, 1)
    assert np.abs(desktop.heard()).max() > 0.05


def test_a_siege_by_clicks_and_keys_fuses_towers_and_casts_both_spells(desktop):
    options = ["--set", "mode=siege", "--set", "gold=2000"]
    desktop.start("play", "towers", "--windowed", "800x450", "--view", "2.5d", *options)
    window = Window(desktop, tilted=True)
    for kind, cell in (("2", (8, 6)), ("3", (9, 6))):
        desktop.key(kind)
        desktop.click(*window.camera.to_screen(*cell))
        desktop.key(*"uuuu")
    desktop.click(*window.info_button(1))
    desktop.key("space", "p", "z")
    desktop.click(*window.camera.to_screen(1, 2))
    desktop.key("x", "Right", "b")
    desktop.quit()

    run, events = desktop.last_run(ENTRY)
    casts = [(each["spell"], each["x"], each["y"]) for each in events if each.kind == "cast"]
    assert casts == [("meteor", 1, 2), ("freeze", 2, 2)]
    assert [(each.kind, each.cell) for each in run.state.towers] == [("glacier", (9, 6))]


def switch_view(desktop):
    """The swing takes 0.4 s of frames, which on a busy machine may be longer by the clock."""
    desktop.xdotool("key", "Tab", "sleep", 0.4)
    for _ in range(4):
        desktop.settle()
