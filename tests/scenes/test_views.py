import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from tilecade.models.core.colours import rgb
from tilecade.models.core.looks import Art, FigureLook, TileLook, still
from tilecade.models.core.pixels import blank
from tilecade.models.core.solids import box
from tilecade.scenes.core.effects import Effects, ParticleBurst
from tilecade.scenes.core.interpolation import Interpolator
from tilecade.scenes.core.picture import Figure, Layer, Picture, Shot, View
from tilecade.scenes.ui.screen import Screen
from tilecade.scenes.views import layers
from tilecade.scenes.views.mesh_cache import mesh_cache_of
from tilecade.scenes.views.renderer import Renderer


def _floor(joins, variant):
    return blank(16, 16, rgb("#00FF00" if joins.left else "#0000FF"))


ART = Art(
    16,
    {"floor": TileLook(_floor, family="floor")},
    {"token": still(lambda: blank(12, 12, rgb("#FF0000")))},
)


def picture(from_above=False, far=0):
    floor = Layer("floor", np.ones((6, 10), np.uint8), ("", "floor"), x=far, z=-0.1)
    token = Figure("token", far + 7, 1, 0.1, id="token")
    return Picture(ART, Shot(far + 4.5, 2.5, 10, 6, from_above), [floor], [token])


@pytest.fixture
def renderer(driver):
    screen = Screen()
    screen.needs_backdrop = False
    driver.app.screens.push(screen)
    driver.wait()
    renderer = Renderer(driver.base.win, View.CARDS)
    yield renderer
    renderer.close()


@pytest.mark.parametrize("view", View)
@pytest.mark.parametrize("from_above", [False, True])
def test_what_is_drawn_at_a_pixel_is_what_is_picked_there(driver, renderer, view, from_above):
    renderer.draw(picture(from_above), view, 1, 1)
    shown = driver.picture().astype(int)
    rows, cols = np.nonzero(shown[..., 0] > shown[..., 1:].max(axis=2) + 80)
    pointer = renderer.pick(cols.mean(), rows.mean())
    assert (pointer.cell, pointer.figure) == ((7, 1), "token")
    elsewhere = renderer.pick(*renderer.camera.to_screen(2, 4))
    assert (elsewhere[:2], elsewhere.figure) == (pytest.approx((2, 4), abs=0.01), None)


@pytest.mark.parametrize("far", [0, 5_000_000])
def test_cards_are_square_and_seamless_and_join_their_neighbours(driver, renderer, far):
    if driver.base.pipe.get_interface_name() != "OpenGL":
        pytest.skip("the renderer that stands in for OpenGL is not exact to the pixel")
    renderer.draw(picture(far=far), View.CARDS, 1, 1)
    shown = driver.picture()
    rows, cols = np.nonzero(shown.any(axis=2))
    field = shown[rows.min() : rows.max() + 1, cols.min() : cols.max() + 1]
    tile = len(field) // 6
    assert field.shape == (6 * tile, 10 * tile, 3)
    assert (field.max(axis=2) > 250).all()
    assert (field[:, :tile].argmax(axis=2) == 2).all()
    assert (field[:, tile : 6 * tile].argmax(axis=2) == 1).all()


def test_the_swing_takes_0_4_seconds(driver, renderer):
    frames = []
    for _ in range(6):
        renderer.draw(picture(), View.MESHES, 0.1, 1)
        frames.append(renderer.camera.to_screen(0, 0))
    assert len(set(frames[:4])) == 4
    assert frames[3] == frames[4] == frames[5]


def test_a_layer_is_rebuilt_only_when_it_changes(renderer, monkeypatch):
    built, real = [], layers.layer_vertices
    monkeypatch.setattr(layers, "layer_vertices", lambda *args: built.append(1) or real(*args))
    changed = picture()
    changed.layers[0].tiles[0, 0] = 0
    for each in (picture(), picture(), changed):
        renderer.draw(each, View.CARDS, 0, 1)
    assert len(built) == 2


def test_shake_moves_the_world_and_leaves_the_hud_still(driver):
    play = driver.play("runner")
    before = driver.picture()
    play.scene.effects.shake(0.3, 1)
    driver.wait()
    after = driver.picture()
    assert not np.array_equal(before[200:320], after[200:320])
    assert np.array_equal(before[343:], after[343:])


def test_effects_die_away():
    effects, early, late = Effects(), picture(), picture()
    effects.burst(ParticleBurst([rgb("#FFFFFF")], count=9, seconds=0.5), 0, 0)
    effects.float_text("+1", 0, 0)
    effects.shockwave(0, 0, 1, rgb("#FFFFFF"))
    effects.add_to(early)
    effects.advance(1)
    effects.add_to(late)
    assert (len(early.swarms[0].places), len(early.labels), len(early.marks)) == (9, 1, 1)
    assert (late.swarms, late.labels, late.marks) == ([], [], [])


def test_the_hidden_views_shapes_are_built_before_tab_needs_them(renderer):
    built = []
    art = Art(
        16, {}, {"token": still(lambda: blank(4, 4), lambda: built.append(1) or box(1, 1, 1))}
    )
    shown = Picture(art, Shot(0, 0, 4, 4), figures=[Figure("token", 0, 0)])
    for _ in range(60):
        renderer.draw(shown, View.CARDS, 1 / 60, 1)
    assert built == [1]
    renderer.draw(shown, View.MESHES, 1, 1)
    assert built == [1]


def test_more_looks_than_fit_the_atlas_can_be_shown_one_after_another(driver, renderer):
    frames = FigureLook(lambda _, n: blank(16, 16, (1, n / 255, 0, 1)), poses={"": 30})
    art = Art(16, {}, {"token": frames}, atlas_pixels=64)
    for frame in range(30):
        token = Figure("token", 0, 0, frame=frame)
        renderer.draw(Picture(art, Shot(0, 0, 2, 2), figures=[token]), View.CARDS, 0, 1)
    assert driver.picture()[180, 320].tolist() == [255, 29, 0]


def test_no_old_layer_is_left_showing_when_the_atlas_fills_between_two_layers(driver, renderer):
    looks = {str(n): TileLook(lambda *_, n=n: blank(16, 16, (1, n / 255, 0, 1))) for n in range(30)}
    art, one = Art(16, looks, {}, atlas_pixels=64), np.zeros((1, 1), np.uint8)
    for n in range(1, 30):
        layers = [Layer("changing", one, [str(n)]), Layer("steady", one, ["0"], x=1)]
        renderer.draw(Picture(art, Shot(0, 0, 4, 4), layers), View.CARDS, 0, 1)
    assert len(renderer._root.find_all_matches("**/layer")) == 2


def test_loading_both_views_builds_every_hidden_shape_in_the_first_frame(renderer):
    built = []
    look = FigureLook(
        lambda *_: blank(4, 4), lambda _, n: built.append(n) or box(1, 1, 1), {"": 300}
    )
    figures = [Figure("token", 0, 0, frame=frame) for frame in range(300)]
    shown = Picture(Art(16, {}, {"token": look}), Shot(0, 0, 4, 4), figures=figures)
    renderer.load_both_views()
    renderer.draw(shown, View.CARDS, 1 / 60, 1)
    assert sorted(built) == list(range(300))


def test_an_atlas_is_given_back_once_no_view_shows_it(renderer):
    first = Art(16, {}, ART.figures)
    renderer.draw(Picture(first, Shot(0, 0, 4, 4)), View.CARDS, 0, 1)
    texture = mesh_cache_of(first).atlas.texture
    mesh_cache_of(ART)
    assert texture.has_ram_image()
    renderer.draw(picture(), View.CARDS, 0, 1)
    assert not texture.has_ram_image()


@pytest.mark.parametrize(("pixel_alpha", "tint_alpha"), [(1, 1), (0.5, 1), (1, 0.5)])
def test_a_card_lets_the_sky_through_by_its_pixels_or_its_tint(
    driver, renderer, pixel_alpha, tint_alpha
):
    art = Art(16, {}, {"card": still(lambda: blank(16, 16, (1, 0, 0, pixel_alpha)))})
    card = Figure("card", 0, 0, tint=(1, 1, 1, tint_alpha))
    renderer.draw(Picture(art, Shot(0, 0, 1, 1), [], [card], sky=(0, 0, 1, 1)), View.CARDS, 1, 1)
    shown, alpha = driver.picture(), pixel_alpha * tint_alpha
    middle = shown[len(shown) // 2, shown.shape[1] // 2]
    assert middle == pytest.approx((255 * alpha, 0, 255 * (1 - alpha)), abs=2)


@given(st.lists(st.integers(0, 5), unique=True), st.lists(st.integers(0, 5), unique=True))
def test_a_figure_is_smoothed_from_its_own_last_place_whoever_comes_or_goes(before, after):
    def smoothed(ids, moved):
        figures = [Figure("", key + moved, 2 * moved * (key == 5), moved, key) for key in ids]
        interpolator.smooth(Picture(picture().art, Shot(0, 0, 1, 1), [], figures), 1, 0.25)
        return [(each.x - each.id, each.z) for each in figures]

    interpolator = Interpolator()
    smoothed(before, 0)
    # Number 5 also jumps two tiles down, which is too far to be smoothed.
    expected = [(0.25, 0.25) if key in before and key != 5 else (1, 1) for key in after]
    assert smoothed(after, 1) == expected
