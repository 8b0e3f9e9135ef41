import numpy as np
import pytest

from tests.logic.sandbox.scenario import Scenario
from tilecade.logic.sandbox.generation.terrain import HOME_ROW, ground_row
from tilecade.scenes.core.picture import View
from tilecade.scenes.sandbox.world.tile_light import sky_colours_at
from tilecade.scenes.sandbox.world.visible_cells import Area, VisibleCells


@pytest.mark.parametrize("view", View)
def test_no_sky_shows_through_the_land_below_the_miner(driver, view):
    """What is thought to be hidden is left out, so a mistake there is a hole."""
    driver.app.settings.view = view
    scenario = Scenario(
        run=driver.play("sandbox", "Test", seed=7, mode="creative").run, corner=(0, 0)
    )
    # From a level meadow down to the bed of a lake.
    for col in (0, 20, 35, 45, 55):
        scenario.go_to(col, ground_row(7, col) - 1)
        driver.wait(1, frame=0.1)
        _, feet = driver.top.controller.renderer.camera.to_screen(*scenario.state.player.cell)
        sky = np.round(np.array(sky_colours_at(scenario.state.clock).sky[:3]) * 255)
        is_sky = (np.abs(driver.picture() - sky) <= 1).all(axis=-1)
        assert is_sky.any()
        # A few specks come through where bevels meet. A missing tile is 256 pixels.
        assert is_sky[round(feet) :].sum() < 16


def test_what_is_built_hides_the_backdrop_only_where_it_has_no_gap():
    scenario = Scenario("ss.s", "ssts", "ssss", corner=(2, HOME_ROW - 3))
    visible = VisibleCells(scenario.world)
    visible.update(scenario.state, Area(*scenario.corner, 4, 3).grown(8))
    assert visible.surface_profile.lowest(2, 2) == HOME_ROW - 3
    assert visible.surface_profile.lowest(2, 3) == HOME_ROW - 1
    assert visible.surface_profile.lowest(5, 2) == HOME_ROW
