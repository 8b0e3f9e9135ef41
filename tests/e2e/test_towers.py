"""Tower Defense in a real window, by real clicks and keys."""

import json
import time
from itertools import cycle

import numpy as np
from msgspec.structs import replace
from panda3d.core import NodePath

from tests.e2e.desktop import share_of
from tilecade.game.catalog import GAMES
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
        self.upright = area.width < area.height
        if self.upright:
            turned = replace(shipped_map("meadow"), width=14, height=20)
            shot = shot_of(turned, area.width / area.height, self.hud_layout.margins())
        self.camera.frame(shot, Rect(0, 0, *self.size), room, TILE_PIXELS, tilted, (0, 0))

    def at(self, col, row):
        """An upright window shows the map on its side."""
        return self.camera.to_screen(*((row, col) if self.upright else (col, row)))

    def middle_of(self, rect):
        return tuple(each * self.scale for each in rect.centre)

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
    place = window.at(*cell)
    assert not shows_masonry(desktop.picture(), *place)
    desktop.click(*place)
    desktop.click(*place)
    desktop.click(*window.info_button(1))
    assert shows_masonry(desktop.picture(), *place)
    desktop.click(*window.info_button(0))


def test_clicks_build_upgrade_and_sell_in_both_views_before_and_after_a_resize(desktop):
    desktop.start("play", "towers", "--windowed", "800x450", "--view", "2d", "--set", "gold=500")
    cells = [(1, 8), (18, 4), (12, 4), (7, 1)]  # each clear of the toast about a screenshot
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
    # On its side, Right is the next row.
    assert done[-1] == ("build", 7, 2)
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
    desktop.key("Return")
    desktop.key("space", "p", "z")
    desktop.click(*window.camera.to_screen(1, 2))
    desktop.key("x", "Right", "b")
    desktop.quit()

    run, events = desktop.last_run(ENTRY)
    casts = [(each["spell"], each["x"], each["y"]) for each in events if each.kind == "cast"]
    assert casts == [("meteor", 1, 2), ("freeze", 2, 2)]
    assert [(each.kind, each.cell) for each in run.state.towers] == [("glacier", (9, 6))]


def test_stage_1_is_won_by_clicks_and_its_stars_are_there_after_a_restart(desktop):
    """It buys whatever it can on every round, and calls each wave early, at triple speed."""
    assert not stars_to_spend_are_shown(desktop)
    desktop.start(
        "play", "towers", "--level", "campaign/1", "--windowed", "640x360", "--view", "2d"
    )
    window = Window(desktop, tilted=False)
    hud = window.hud_layout
    shop = [window.middle_of(each) for each in hud.shop.columns(6)]
    next_wave = window.middle_of(hud.waves.cut_bottom(20)[0])
    first_fork = window.middle_of(Rect(170, 317, 0, 0))
    towers = {(7, 6): shop[1], (8, 5): shop[3], (11, 5): shop[1], (10, 4): shop[2]}
    desktop.click(*window.at(0, 0))
    desktop.click(*window.middle_of(hud.toolbar.columns(5)[0]))
    desktop.click(*window.middle_of(hud.toolbar.columns(5)[0]))
    rounds, deadline = cycle(towers.items()), time.monotonic() + 600
    while not shows_the_ending(desktop.picture()):
        assert time.monotonic() < deadline
        cell, button = next(rounds)
        for place in (button, window.at(*cell), window.at(*cell), window.info_button(1)):
            desktop.click(*place)
        # Unless the forks are on offer, this only lets go of the tower.
        desktop.click(*first_fork)
        desktop.click(*window.at(0, 0), button=3)
        desktop.click(*next_wave)
    desktop.quit()
    run, events = desktop.last_run(ENTRY)
    assert (events[-1].kind, run.state.ranked) == ("victory", True)

    assert stars_to_spend_are_shown(desktop)
    records = json.loads((desktop.home / "towers" / "records.json").read_text())
    assert f'"campaign/1@normal": {{"medals": {events[-1]["stars"]}' in json.dumps(records)


def stars_to_spend_are_shown(desktop):
    """In gold, on the map's Upgrades button."""
    desktop.start("--windowed", "640x360")
    desktop.key(*["Down"] * list(GAMES).index("towers"), "Return", "Return")
    shown = share_of(desktop.picture()[336:352, 580:630], (255, 210, 60), 70) > 0.01
    desktop.quit()
    return shown


def shows_the_ending(picture):
    return picture[:20, :500].mean() < 30


def switch_view(desktop):
    """The swing takes 0.4 s of frames, which on a busy machine may be longer by the clock."""
    desktop.xdotool("key", "Tab", "sleep", 0.4)
    for _ in range(4):
        desktop.settle()
