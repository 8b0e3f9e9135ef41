import pytest

from tilecade.game.catalog.towers import ENTRY
from tilecade.levels.towers.shipped import MAPS
from tilecade.logic.core.commands import command
from tilecade.logic.towers.campaign_towers import CAMPAIGN_TOWERS, FORKS
from tilecade.logic.towers.events import TowersEvent
from tilecade.scenes.core.picture import View
from tilecade.scenes.core.pointer import Pointer
from tilecade.scenes.towers.hud_layout import HudLayout
from tilecade.scenes.towers.wave_preview import WavePreview
from tilecade.scenes.ui.widgets import Control, Rect, Text


def towers(play):
    return [(each.kind, each.col, each.row, each.level) for each in play.run.state.towers]


def test_a_run_is_identical_at_every_speed(driver):
    hashes, frames = [], []
    for presses in range(3):
        play = driver.play("towers", bot=ENTRY.new_bot(), mode="siege", wave="9", gold="900")
        for _ in range(presses):
            play.scene.on_action("speed", play.run.state)
        frames.append(0)
        while play.run.tick < 270:
            play.update(0.1, on_top=True)
            frames[-1] += 1
        hashes.append((play.run.tick, play.run.hash()))
        assert any(each.damage_dealt for each in play.run.state.towers)
        play.leave()
    assert hashes[0] == hashes[1] == hashes[2]
    assert frames == [90, 45, 30]


@pytest.mark.parametrize("view", View)
def test_the_pointer_alone_builds_aims_upgrades_sells_and_starts(driver, view):
    driver.app.settings.view = view
    play = driver.play("towers", gold="400")
    driver.click("cannon")
    for cell in ((0, 0), (19, 13), (7, 6)):
        driver.click_at(*cell)
    driver.click_at(7, 6)
    assert {"30", "> 45", "2.8", "> 3.1"} <= set(driver.texts().splitlines())
    for name in ("upgrade", "target", "target-all"):
        driver.click(name)
    driver.click_at(0, 0)
    driver.click("sell")
    assert towers(play) == [("cannon", 19, 13, 1), ("cannon", 7, 6, 2)]
    assert {each.targeting for each in play.run.state.towers} == {"last"}
    for name in ("next-wave", "speed", "mute", "pause"):
        driver.click(name)
    assert (play.run.state.wave, play.scene.player_input.speed, driver.app.settings.muted) == (
        1,
        2,
        True,
    )
    assert "Resume" in driver.texts()


@pytest.mark.parametrize(
    "buttons",
    [
        "2 arrow_up b arrow_left b b s arrow_right u t space",
        "rshoulder pad_up face_a pad_left face_a face_a rstick pad_right face_x lshoulder face_y",
    ],
)
def test_the_keyboard_or_the_pad_alone_plays(driver, buttons):
    play = driver.play("towers", gold="400")
    driver.press(*buttons.split())
    assert towers(play) == [("cannon", 10, 6, 2)]
    assert (play.run.state.towers[0].targeting, play.run.state.wave) == ("last", 1)


def test_escape_lets_go_of_a_tower_before_it_pauses(driver):
    play = driver.play("towers")
    driver.click_at(7, 6)
    driver.click_at(7, 6)
    driver.press("escape")
    assert driver.top is play
    assert "Sell" not in driver.texts()
    driver.press("escape")
    assert "Resume" in driver.texts()


def test_a_refusal_is_shown(driver):
    driver.play("towers")
    driver.click_at(4, 3)
    assert "cannot build on the road" in driver.texts()


def test_towers_are_built_and_inspected_while_time_stands_still(driver):
    play = driver.play("towers")
    driver.press("space", "p")
    tick = play.run.tick
    driver.click_at(7, 6)
    driver.click_at(7, 6)
    driver.press("u")
    driver.wait(0.3, frame=0.1)
    assert (play.run.tick, towers(play)) == (tick, [("arrow", 7, 6, 2)])


def test_spells_are_aimed_and_a_fusion_is_previewed_before_it_is_paid_for(driver):
    play = driver.play("towers", mode="siege", gold="9999")
    for kind, col in (("ice", 7), ("cannon", 8), ("poison", 9)):
        for each in [command("build", kind, col, 6), *[command("upgrade", col, 6)] * 4]:
            play.context.send(each)
    driver.click_at(8, 6)
    gold = play.run.state.gold
    driver.click("upgrade")
    assert {"GLACIER", "PLAGUE", "> 120+66"} <= set(driver.texts().splitlines())
    assert play.run.state.gold == gold
    driver.click("become-plague")
    assert towers(play) == [("ice", 7, 6, 5), ("plague", 8, 6, 5)]
    driver.click("next-wave")
    driver.click("meteor")
    driver.click_at(2, 2)
    assert [(each.col, each.row) for each in play.run.state.meteors] == [(2, 2)]


@pytest.mark.parametrize("speed", [1, 3])
def test_the_boss_warning_lasts_two_and_a_half_real_seconds_and_delays_nobody(driver, speed):
    play = driver.play("towers", wave="5")
    driver.press(*"q" * (speed - 1), "space")
    driver.wait(2.4, frame=0.1)
    assert "BOSS WAVE" in driver.texts()
    assert len(play.run.state.enemies) >= 3 * speed
    driver.wait(0.1, frame=0.1)
    assert "BOSS WAVE" not in driver.texts()


def test_the_ending_counts_up_to_the_score_and_then_waits_to_be_dismissed(driver):
    play = driver.play("towers")
    play.run.state.score, play.run.state.lives = 1000, 0
    play.controller.handle_events([TowersEvent.GAMEOVER(wave=1, score=1000)], play.run.state)
    driver.wait(1.5, frame=0.1)
    assert {"GAME OVER", "SCORE 500"} <= set(driver.texts().splitlines())
    driver.press("space")
    driver.wait(1, frame=0.1)
    assert {"SCORE 1,000", "GAME OVER"} <= set(driver.texts().splitlines())
    driver.press("space")
    assert "Meadow, classic: a new best!" in driver.texts()


@pytest.mark.parametrize("size", [(640, 360), (853, 360), (640, 640), (360, 640), (360, 779)])
def test_every_control_is_in_the_window_and_clear_of_the_map_and_the_others(driver, size):
    play = driver.play("towers", mode="siege", wave="20")
    driver.press("arrow_up", "b", "b")
    area = Rect(0, 0, *size)
    widgets = play.scene.hud(play.run.state, area)
    rects = [each.rect for each in widgets if isinstance(each, Control)]
    assert len(rects) >= 17
    for rect in rects:
        assert 0 <= rect.x < rect.right <= area.right and 0 <= rect.y < rect.bottom <= area.bottom
        for other in (*rects, HudLayout.within(area).map_area):
            apart = rect.right <= other.x or other.right <= rect.x
            assert other is rect or apart or rect.bottom <= other.y or other.bottom <= rect.y


@pytest.mark.parametrize("view", View)
@pytest.mark.parametrize("name", [*MAPS, "campaign/15"])
def test_the_gates_and_the_corners_of_the_map_are_clear_of_the_panel(driver, name, view):
    driver.app.settings.view = view
    play = driver.play("towers", name)
    driver.wait(0.1, frame=0.1)
    canvas, camera = driver.app.canvas, play.controller.renderer.camera
    room = Rect(*(side * canvas.scale for side in HudLayout.within(canvas.area).map_area))
    gates = [each for each in play.scene.picture(play.run.state).figures if "gate" in each.name]
    assert len(gates) == len(play.run.state.map.roads) + 1
    # A gate's posts are a third of a tile in radius.
    places = [(each.x + side / 3, each.y) for each in gates for side in (-1, 1)]
    for place in [*places, (-0.5, -0.5), (19.5, -0.5), (-0.5, 13.5), (19.5, 13.5)]:
        assert room.contains(*camera.to_screen(*place)), place


@pytest.mark.parametrize("view", View)
@pytest.mark.parametrize("name", MAPS)
@pytest.mark.slow
def test_the_hint_covers_no_gate(driver, name, view):
    driver.app.settings.view = view
    play = driver.play("towers", name)
    driver.wait(0.1, frame=0.1)
    canvas, camera, state = driver.app.canvas, play.controller.renderer.camera, play.run.state
    texts = [each for each in play.scene.hud(state, canvas.area) if type(each) is Text]
    (hint,) = [each.rect for each in texts if each.text.startswith("Build beside")]
    bar = Rect(*(side * canvas.scale for side in hint))
    for sign in play.scene.picture(state).figures:
        if sign.name == "signboard":
            assert not bar.contains(*camera.to_screen(sign.x, sign.y, sign.z))


def test_kills_that_come_together_float_one_sum(driver):
    play = driver.play("towers")
    kills = [TowersEvent.KILL(id=1, enemy="normal", gold=gold, x=3, y=2) for gold in (5, 6, 7)]
    play.controller.handle_events(kills, play.run.state)
    driver.wait(0.6, frame=0.1)
    assert [line for line in driver.texts().splitlines() if line.startswith("+")] == ["+18G"]


def test_the_wave_preview_counts_the_next_three_waves(driver):
    play = driver.play("towers", wave="9")
    shown = [
        each.text
        for each in WavePreview(print).widgets(play.run.state, Rect(0, 0, 128, 99))
        if type(each) is Text
    ]
    counts = [text for text in shown if text.isdigit()]
    # Each wave's number, then its normal, fast, tank, boss and escort enemies.
    assert " ".join(counts) == "9 18 4 2 " + "10 20 5 3 1 4 " + "11 21 5 3"


def test_every_tower_has_a_sound(driver):
    play = driver.play("towers")
    names = {
        play.scene.sound_of(TowersEvent.FIRE(tower=kind, x=0, y=0, target=1), play.run.state)
        for kind in CAMPAIGN_TOWERS.keys() - {"barracks", *FORKS["barracks"]}
    }
    assert len(names) == 5
    assert names <= ENTRY.frontend().sounds.effects.keys()


@pytest.mark.parametrize("way", ["mouse_right", "c", "escape", "face_b", "its button"])
def test_the_tower_in_hand_can_be_put_down(driver, way):
    play = driver.play("towers")
    driver.click("cannon")
    driver.point_at(7, 6)
    driver.click("cannon") if way == "its button" else driver.press(way)
    driver.click_at(7, 6)
    assert (driver.top, towers(play)) == (play, [])


def test_a_tower_under_the_pointer_is_not_sold_until_it_is_selected(driver):
    play = driver.play("towers")
    driver.click_at(7, 6)
    driver.press("s")
    assert len(towers(play)) == 1
    driver.press("mouse_left", "s")
    assert towers(play) == []


@pytest.mark.parametrize("view", View)
def test_a_click_on_an_enemy_or_on_its_forecast_shows_its_card(driver, view):
    driver.app.settings.view = view
    play = driver.play("towers", wave="5")
    driver.click("coming-5-tank")
    # 2.5 × (30 + 15 × 5 + 5 × 5^1.5)
    assert {"TORTOISE", "402"} <= set(driver.texts().splitlines())
    driver.press("space")
    driver.wait(2, frame=0.2)
    driver.press("p")
    first = play.run.report()["enemies"][0]
    driver.click_at(first["x"], first["y"])
    assert play.scene.player_input.inspected.id in play.run.state.enemies.id
    assert "Costs lives" in driver.texts()
    assert "cannot build" not in driver.texts()


def test_an_upright_window_shows_the_map_on_its_side_and_builds_where_it_is_pointed(driver):
    play = driver.play("towers")
    scene, state = play.scene, play.run.state
    scene.hud(state, Rect(0, 0, 360, 640))
    shot = scene.picture(state).shot
    assert (shot.width, shot.height) == (15, 21)
    scene.on_pointer("left", Pointer(13, 19), state)
    assert towers(play) == [("arrow", 19, 13, 1)]
    [turret] = [each for each in scene.picture(state).figures if each.name == "arrow-turret"]
    assert (turret.x, turret.y) == (13, 19)


def test_the_board_shows_the_wave_reached(driver):
    play = driver.play("towers")
    play.run.state.score, play.run.state.wave = 1000, 17
    play.session.finish("Ann")
    play.leave()
    driver.app.game("towers").services.menus.show_scores()
    driver.wait()
    assert "Wave 17" in driver.texts()
