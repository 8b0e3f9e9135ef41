"""The orbit, photo mode, picking, the swing's cross-fade and crowds of figures."""

import random

import numpy as np
import pytest
from msgspec.structs import replace
from panda3d.core import Filename, PNMImage

from tilecade.game.catalog import GAMES
from tilecade.game.storage.home import home_folder
from tilecade.logic.core.commands import command
from tilecade.models.core.colours import rgb
from tilecade.models.core.looks import Art, FigureLook, TileLook, still
from tilecade.models.core.pixels import blank
from tilecade.models.core.solids import box
from tilecade.scenes.core.orbit import CameraPose
from tilecade.scenes.core.picture import Figure, Layer, Picture, Shot, View
from tilecade.scenes.ui.screen import Screen
from tilecade.scenes.ui.widgets import Rect
from tilecade.scenes.views import figures
from tilecade.scenes.views.mesh_cache import mesh_cache_of
from tilecade.scenes.views.renderer import Renderer

RED, GREEN, BLUE = rgb("#FF0000"), rgb("#00FF00"), rgb("#0000FF")


def _ring():
    pixels = blank(24, 24, RED)
    pixels[6:18, 6:18] = 0
    return pixels


ART = Art(
    16,
    {"post": TileLook(lambda *_: blank(16, 16, GREEN), lambda *_: box(1, 1, 2.4, GREEN))},
    {
        "ring": still(_ring),
        "slab": FigureLook(lambda *_: blank(8, 16, BLUE), lambda *_: box(0.5, 1, 1, BLUE)),
    },
)


@pytest.fixture
def renderer(driver):
    driver.picture()  # the first card that a new window draws can be missed
    screen = Screen()
    screen.needs_backdrop = False
    driver.app.screens.push(screen)
    driver.wait()
    renderer = Renderer(driver.base.win, View.CARDS)
    yield renderer
    renderer.close()


def in_3d(driver, game, **options):
    driver.app.settings.view = View.MESHES
    play = driver.play(game, **options)
    driver.wait()
    return play, play.controller.renderer.camera


@pytest.mark.parametrize("view", View)
@pytest.mark.parametrize("from_above", [False, True])
def test_every_pixel_picks_what_is_drawn_there(driver, renderer, view, from_above):
    post = Layer("post", np.ones((1, 1), np.uint8), ("", "post"), x=2, y=2, pickable=True)
    things = [Figure("ring", 2.7, 1.6, 0.3, "ring", turn=20), Figure("slab", 3.3, 2, 0.9, "slab")]
    shot = Shot(2.5, 2, 5, 4, from_above, angle=(15, 0))
    renderer.draw(Picture(ART, shot, [post], things), view, 1, 1)
    shown = driver.picture()
    colours = np.where(shown.any(axis=2), shown.argmax(axis=2), 3)
    seen = set()
    for y in range(5, len(colours) - 5, len(colours) // 24):
        for x in range(5, colours.shape[1] - 5, len(colours) // 24):
            if len(np.unique(colours[y - 2 : y + 3, x - 2 : x + 3])) == 1:
                pointer = renderer.pick(x + 0.5, y + 0.5)
                expected = ("ring", (2, 2), "slab", None)[colours[y, x]]
                assert (pointer.figure or pointer.tile) == expected
                seen.add(expected)
    assert len(seen) == 4


def test_a_click_on_a_tall_towers_head_selects_it(driver):
    play, camera = in_3d(driver, "towers", gold="9000")
    state = play.run.state
    for each in (command("build", "arrow", 3, 8), *[command("upgrade", 3, 8)] * 4):
        play.context.send(each)
    camera.orbit.turn(0, -90)
    driver.wait(1, 0.5)
    driver.pointer = camera.to_screen(3, 8, 0.75)
    assert round(camera.to_world(*driver.pointer)[1]) == 7
    driver.press("mouse_left")
    assert [tower.cell for tower in state.towers] == [(3, 8)]
    assert play.scene.player_input.selected(state).cell == (3, 8)


@pytest.mark.parametrize(
    ("held", "turn", "zoom", "reset"),
    [("v", "arrow_left", "e", "r"), ("back", "aim_left", "rshoulder", "rstick")],
)
def test_the_camera_has_the_buttons_only_while_its_own_is_held(driver, held, turn, zoom, reset):
    play, camera = in_3d(driver, "runner")
    limits = play.scene.picture(play.run.state).shot.orbit
    driver.down(held)
    driver.down(turn)
    driver.down(zoom)
    driver.wait(2, 0.25)
    assert not play.context.down
    assert (camera.orbit.wanted.pan, camera.orbit.wanted.zoom) == (-limits.left, limits.zoom)
    for button in (turn, zoom):
        driver.up(button)
    driver.press(reset)
    driver.up(held)
    driver.hold(turn, 0.1)
    assert (camera.orbit.wanted, driver.app.settings.view) == (CameraPose(), View.MESHES)


def test_a_tap_on_select_still_switches_the_view(driver):
    in_3d(driver, "runner")
    driver.press("back")
    assert driver.app.settings.view is View.CARDS


def test_a_middle_drag_turns_and_zooms(driver):
    _, camera = in_3d(driver, "towers")
    driver.pointer = 100, 100
    driver.down("mouse_middle")
    driver.pointer = 120, 100
    driver.press("mouse_wheel_up")
    assert camera.orbit.wanted.pan < 0 < camera.orbit.wanted.zoom - 1
    driver.press("mouse_left")
    assert camera.orbit.wanted == CameraPose()


@pytest.mark.parametrize("game", ["runner", "climber", "sandbox"])
def test_the_hero_stays_in_view_at_the_closest_zoom(driver, game):
    play, camera = in_3d(driver, game)
    camera.orbit.magnify(100)
    driver.wait(1, 0.5)
    x, y = camera.to_screen(*play.scene.picture(play.run.state).shot.focus)
    width, height = driver.base.win.size
    assert 0 < x < width
    assert 0 < y < height


def test_photo_mode_saves_a_picture_with_no_hud_and_puts_the_camera_back(driver):
    play, camera = in_3d(driver, "towers")
    driver.press("escape")
    driver.choose("photo")
    tick = play.run.tick
    driver.down("arrow_left")
    driver.wait(0.75, 0.25)
    driver.up("arrow_left")
    assert camera.orbit.wanted.pan < -play.scene.picture(play.run.state).shot.orbit.left
    driver.wait(1, 0.5)
    driver.press("enter")
    driver.wait(20, 5)
    bare = driver.picture()
    [path] = (home_folder() / "screenshots").iterdir()
    photo = PNMImage(Filename.from_os_specific(str(path)))
    for y in range(0, len(bare), 7):
        assert tuple(photo.get_xel_val(bare.shape[1] // 2, y)) == tuple(bare[y, bare.shape[1] // 2])
    driver.press("escape")
    assert (camera.orbit.wanted, play.run.tick) == (CameraPose(), tick)
    assert driver.control("resume")


def test_in_photo_mode_upright_things_lean_no_further_as_the_camera_goes_round(driver):
    play, camera = in_3d(driver, "climber")
    shot = play.scene.picture(play.run.state).shot
    driver.press("escape")
    driver.choose("photo")

    def lean():
        driver.wait(3, 1)
        (top_x, top_y), (x, y) = (camera.to_screen(shot.x, shot.y - up) for up in (1, 0))
        return (top_x - x) / (top_y - y)

    before = lean()
    camera.orbit.turn(-100, 0)
    assert lean() == pytest.approx(before, abs=0.005)
    assert camera.orbit.shown.pan == -shot.photo_orbit.left


def test_a_backdrop_fades_at_the_flat_end_of_the_swing(driver, renderer):
    reds = []
    for view in [View.CARDS] + [View.MESHES] * 12:
        sky = RED if view is View.CARDS else BLUE
        renderer.draw(Picture(ART, Shot(0, 0, 8, 8), sky=sky), view, 1 / 60, 1)
        reds.append(int(driver.picture()[20, 20, 0]))
    assert (reds[0], reds[-1]) == (255, 0)
    assert abs(np.diff(reds)).max() < 40


def test_the_swing_begins_with_the_picture_that_was_showing(driver):
    driver.play("runner")
    driver.wait(2, frame=0.5)
    flat = driver.picture().astype(int)
    driver.app.settings.view = View.MESHES
    driver.wait(0.002, frame=0.002)
    assert abs(driver.picture() - flat).mean() < 2


@pytest.mark.parametrize("solid", [False, True])
def test_a_crowd_has_the_vertices_of_its_members(solid):
    luck, meshes = random.Random(1).random, mesh_cache_of(ART)
    plain = [Figure("slab", luck(), luck(), luck()) for _ in range(figures.CROWD)]
    odd = {"turn": 30, "tumble": (10, 20, 5), "scale": 2, "stretch": (0.5, 3), "tint": RED}
    crowd = [*plain, replace(plain[0], **odd), Figure("ring", 1, 2, **odd)]
    together, *singly = figures.figure_vertices(
        [crowd, *([each] for each in crowd)], meshes, (3, 4), solid
    )
    assert np.allclose(together, np.concatenate(singly), atol=1e-5)


@pytest.mark.parametrize("game", GAMES)
def test_every_scene_survives_every_size(driver, game):
    play, _ = in_3d(driver, game)
    for area in (Rect(0, 0, 1, 1), Rect(0, 0, 16, 360), Rect(0, 0, 640, 1)):
        play.widgets(area)
        for view in View:
            driver.app.settings.view = view
            play.draw(1, area=area)
            assert np.isfinite(play.controller.renderer.pick(0, 0)[:2]).all()


@pytest.mark.parametrize("view", View)
@pytest.mark.parametrize("scrolls", [False, True])
@pytest.mark.parametrize("area", [Rect(8, 8, 0, 40), Rect(8, 8, 40, 0.2), Rect(8, 8, -3, -3)])
def test_an_area_with_no_room_is_drawn_as_a_pixel(renderer, view, scrolls, area):
    picture = Picture(ART, Shot(2, 2, 5, 4, scrolls=scrolls), figures=[Figure("slab", 2, 2)])
    renderer.draw(picture, view, 1, 1, area)
    assert renderer.camera.to_screen(2, 2)[0 if area.width < 1 else 1] == pytest.approx(8.5, abs=1)
