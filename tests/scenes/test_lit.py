"""The lit view, judged by its pixels."""

import os
import shutil
import subprocess
from importlib.resources import files

import numpy as np
import pytest

from tilecade.models.core.colours import BLACK, WHITE, rgb
from tilecade.models.core.looks import Art, still
from tilecade.models.core.materials import GLOWING, MATTE, WATER
from tilecade.models.core.pixels import blank
from tilecade.models.core.solids import box
from tilecade.scenes.core.lighting import Light, Lighting, SkyGlow, Surface
from tilecade.scenes.core.picture import Figure, Picture, Shot, View
from tilecade.scenes.core.settings import Quality, Settings
from tilecade.scenes.ui.screen import Screen
from tilecade.scenes.views.lit import shaders
from tilecade.scenes.views.lit.lights import MAX_LIGHTS, chosen_lights
from tilecade.scenes.views.quality import QualityChooser
from tilecade.scenes.views.renderer import Renderer

GREY = blank(16, 16, rgb("#B0B0B0"))
WALL_Z = -1.5
ART = Art(
    16,
    {},
    {
        name: still(lambda: blank(16, 16, WHITE), lambda: box(1, 1, 1), material)
        for name, material in (("crate", MATTE), ("lantern", GLOWING))
    },
)
DARK = Lighting(BLACK, rgb("#202020"), fill=0)
SHADERS = sorted(
    each.name for each in files("tilecade.scenes.views.lit").iterdir() if each.name.count(".") == 2
)


@pytest.fixture
def opengl(base):
    if not base.win.get_gsg().get_supports_glsl():
        (pytest.fail if os.environ.get("CI") else pytest.skip)("the lit view needs OpenGL")


@pytest.fixture
def brightness(opengl, driver):
    """Draws a wall and what else is given. Returns how bright the wall is at any x and y."""
    screen = Screen()
    screen.needs_backdrop = False
    driver.app.screens.push(screen)
    driver.wait()
    quality = QualityChooser(Settings(quality=Quality.LIT), True, pytest.fail)
    renderer = Renderer(driver.base.win, View.MESHES, quality)

    def draw(from_above=False, material=MATTE, open_sky=False, **contents):
        wall = None if open_sky else Surface(GREY, WALL_Z, material)
        picture = Picture(ART, Shot(0, 0, 20, 12, from_above), surface=wall, **contents)
        renderer.draw(picture, View.MESHES, 1, 1)
        pixels = driver.picture().mean(axis=2)

        def at(x, y):
            col, row = renderer.camera.to_screen(x, y, WALL_Z)
            return pixels[round(row), round(col)]

        return at

    yield draw
    renderer.close()


@pytest.mark.parametrize("from_above", [False, True])
def test_a_figures_shadow_falls_on_the_surface_and_moves_with_it(brightness, from_above):
    # From the side the sun is 45° to the left, and from above it is 45° up on the left.
    # Either way, a crate 3 tiles off the surface has its shadow 3 tiles to the right.
    sun = Lighting(sun_angle=-90, sun_height=45)
    if not from_above:
        sun = Lighting(sun_angle=-45, sun_height=0)

    def with_crate_at(x):
        return brightness(from_above, lighting=sun, figures=[Figure("crate", x, 0, WALL_Z + 3)])

    bare, first, second = brightness(from_above, lighting=sun), with_crate_at(-6), with_crate_at(0)
    assert first(-3, 0) < 0.75 * bare(-3, 0)
    assert second(3, 0) < 0.75 * bare(3, 0)
    assert first(3, 0) == pytest.approx(bare(3, 0), abs=3)
    assert second(-3, 0) == pytest.approx(bare(-3, 0), abs=3)


def test_a_lamp_lights_only_what_is_near(brightness):
    dark = brightness(lighting=DARK)
    lit = brightness(lighting=DARK, lights=[Light(-4, 0, WALL_Z + 1, radius=4)])
    assert lit(-4, 0) > lit(-2, 0) > dark(-2, 0) + 20
    assert lit(2, 0) == pytest.approx(dark(2, 0), abs=2)


def test_twenty_lamps_shine_at_once(brightness):
    places = [(x, y) for x in range(-8, 9, 4) for y in (-4.5, -1.5, 1.5, 4.5)]
    lamps = [Light(x, y, WALL_Z + 0.3, radius=1.4) for x, y in places]
    lit = brightness(lighting=DARK, lights=lamps)
    assert all(lit(x, y) > lit(x + 2, y) + 40 for x, y in places)


def test_of_too_many_lamps_those_nearest_the_middle_are_kept():
    lamps = [Light(x, 0, 0) for x in range(2 * MAX_LIGHTS)]
    chosen = chosen_lights(lamps[::-1], middle=(0, 0), size=(200, 10))
    assert [light.x for light, _ in chosen] == list(range(MAX_LIGHTS))


def test_what_glows_blooms_past_its_edge(brightness):
    matte, glowing = (
        brightness(lighting=DARK, figures=[Figure(name, 0, 0, WALL_Z + 0.5)])
        for name in ("crate", "lantern")
    )
    assert glowing(0.85, 0) > matte(0.85, 0) + 8
    assert glowing(6, 0) == pytest.approx(matte(6, 0), abs=2)


def test_only_a_hazy_lamp_shows_in_empty_air(brightness):
    lamps = [Light(-5, 0, WALL_Z, radius=4, haze=0.5), Light(5, 0, WALL_Z, radius=4)]
    lit = brightness(open_sky=True, lights=lamps)
    assert lit(-5, 0) > lit(-4, 0) > 10
    assert lit(5, 0) < 2


def test_the_suns_halo_lies_round_it_and_behind_what_is_in_play(brightness):
    glow, crate = SkyGlow((-4, 2, WALL_Z), rgb("#808080")), Figure("crate", -3, 1.7, 0)
    lit = brightness(open_sky=True, lighting=DARK, sky_glow=glow, figures=[crate])
    assert lit(-5, 2) > lit(-7, 2) > lit(6, 2) + 20
    assert lit(-3, 1.4) < lit(-5, 1.4) - 20


@pytest.mark.parametrize(("material", "moves"), [(WATER, True), (MATTE, False)])
def test_water_moves_and_a_wall_does_not(brightness, material, moves):
    before, after = brightness(True, material), brightness(True, material)
    change = max(abs(after(x, 0) - before(x, 0)) for x in np.linspace(-8, 8, 40))
    assert (change > 5) == moves


def test_a_broken_shader_ends_in_plain_play(opengl, driver, monkeypatch):
    settings = driver.app.settings
    settings.view, settings.quality = View.MESHES, Quality.LIT
    source = shaders.shader_source
    monkeypatch.setattr(shaders, "shader_source", lambda name: source(name) + "not GLSL")
    shaders.load_shader.cache_clear()
    try:
        play = driver.play("climber")
        for _ in range(3):
            driver.wait()
            shown = driver.picture()
    finally:
        shaders.load_shader.cache_clear()
    assert "so the picture is plain" in driver.texts()
    assert driver.top is play
    settings.quality = Quality.PLAIN
    driver.wait(0)
    assert np.abs(driver.picture().astype(int) - shown).mean() < 1


@pytest.mark.parametrize("name", SHADERS)
def test_every_shader_is_valid_glsl_120(name):
    if not (validator := shutil.which("glslangValidator")):
        (pytest.fail if os.environ.get("CI") else pytest.skip)("it needs glslangValidator")
    source = shaders.shader_source(name.removesuffix(".glsl"))
    assert source.startswith("#version 120\n")
    command = [validator, "--stdin", "-S", name.split(".")[1]]
    result = subprocess.run(command, input=source, capture_output=True, text=True)
    assert result.returncode == 0, result.stdout


def test_the_same_keys_give_the_same_hash_in_both_qualities(opengl, driver):
    hashes, pictures = set(), []
    for quality in (Quality.PLAIN, Quality.LIT):
        driver.app.settings.view, driver.app.settings.quality = View.MESHES, quality
        play = driver.play("runner", "classic/7")
        driver.hold("arrow_left", 0.5)
        driver.press("u")
        driver.wait(0.3)
        hashes.add(play.session.run.hash())
        pictures.append(driver.picture().astype(int))
        driver.reopen()
    assert len(hashes) == 1
    assert np.abs(pictures[0] - pictures[1]).mean() > 3


def run_frames(quality, software, frame_seconds, seconds=10):
    told = []
    chooser = QualityChooser(Settings(quality=quality), software, told.append)
    for _ in range(round(seconds / frame_seconds)):
        if chooser.lit:
            chooser.drew_lit()
        chooser.update(frame_seconds)
    return chooser.lit, len(told)


@pytest.mark.parametrize(
    ("quality", "software", "frame_seconds", "lit", "notices"),
    [
        (Quality.AUTO, False, 1 / 30, True, 0),
        (Quality.AUTO, False, 1 / 15, False, 1),
        (Quality.AUTO, True, 1 / 60, False, 0),
        (Quality.LIT, True, 1 / 15, True, 0),
        (Quality.PLAIN, False, 1 / 60, False, 0),
    ],
)
def test_auto_is_lit_only_where_that_is_quick(quality, software, frame_seconds, lit, notices):
    assert run_frames(quality, software, frame_seconds) == (lit, notices)
