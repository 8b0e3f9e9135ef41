import pytest

from tests.pseudo import unmarked
from tilecade.levels.towers.shipped import MAPS
from tilecade.logic.core.commands import command
from tilecade.logic.towers.events import TowersEvent
from tilecade.logic.towers.towers import BUILDABLE
from tilecade.scenes.towers.title import TowersTitle


class Reader:
    """Presses buttons, and collects the unmarked text in the HUD and over the map."""

    def __init__(self, driver, play):
        self.driver, self.play, self.found = driver, play, set()

    def read(self):
        picture = self.play.scene.picture(self.play.run.state)
        self.play.context.effects.add_to(picture)
        self.found |= unmarked(self.driver)
        self.found |= {
            each.text
            for each in picture.labels
            if any(letter.isascii() and letter.isalpha() for letter in each.text)
        }

    def press(self, *buttons):
        for button in buttons:
            self.driver.press(button)
            self.read()

    def show(self, *events):
        self.play.controller.handle_events(list(events), self.play.run.state)
        self.read()


@pytest.mark.parametrize("mode", ["classic", "siege"])
def test_the_hud_has_no_unmarked_text(pseudo_language, driver, mode):
    play = driver.play("towers", mode=mode, gold="9999", wave="20")
    reader, state = Reader(driver, play), play.run.state
    reader.press("u", "z", *"12345", "p", "p")
    # The cursor starts at 10,7. The cannon above it has two partners to choose from.
    for col, kind in enumerate(("ice", "cannon", "poison"), 9):
        for each in [command("build", kind, col, 6), *[command("upgrade", col, 6)] * 4]:
            play.context.send(each)
    reader.press(
        "arrow_up",
        "b",
        *"tatatatata",
        "f",
        "escape",
        "u",
        "arrow_right",
        "enter",
        "i",
        "u",
        "s",
        "c",
    )
    for number in range(1, len(BUILDABLE) + 1):
        reader.press(str(number), "b", "b", *"uuuu", "f", "s")
    state.gold = 50
    reader.press("1", "b", "b", "u", "c", "space", "space", "z", "b", "z", "x", "c")
    assert state.fighting
    reader.show(
        TowersEvent.KILL(enemy="boss", id=1, gold=70, x=3, y=2),
        *(TowersEvent.BOSS_PHASE(phase=phase, x=3, y=2) for phase in (2, 3)),
    )
    reader.show(TowersEvent.WAVE_START(wave=20, boss=False, bonus=4))
    state.cleared, state.next_wave = state.wave, state.tick + 150
    reader.show(TowersEvent.WAVE_CLEAR(wave=20, bonus=110))
    assert reader.found == set()


@pytest.mark.parametrize("options", [{}, {"gold": "500"}])
def test_the_ending_has_no_unmarked_text(pseudo_language, driver, options):
    play = driver.play("towers", **options)
    play.run.state.score, play.run.state.lives = 1000, 0
    play.controller.handle_events([TowersEvent.GAMEOVER(wave=1, score=1000)], play.run.state)
    driver.wait(2.6, frame=0.2)
    assert unmarked(driver) == set()
    driver.press("space")
    assert driver.control("again")
    assert unmarked(driver) == set()


def test_the_title_screen_has_no_unmarked_text(pseudo_language, driver):
    driver.app.screens.push(TowersTitle(driver.app.game("towers").services))
    driver.wait()
    for key in ("mode", "mode", *["map"] * len(MAPS), "mode", "play", "upgrades", "reset"):
        assert unmarked(driver) == set()
        driver.choose(key)
    assert unmarked(driver) == set()


@pytest.mark.parametrize("number", [1, 9, 15])
def test_a_stage_has_no_unmarked_text(pseudo_language, driver, number):
    play = driver.play("towers", f"campaign/{number}", gold="9999")
    reader, state = Reader(driver, play), play.run.state
    reader.read()
    reader.press("6", "arrow_up", "arrow_left", "arrow_left", "b", "b", *"tcuuu", "enter", *"uuhc")
    for wave in range(len(state.campaign.stage.waves)):
        state.wave = wave
        reader.press("i", "i")
    reader.press("space")
    for _ in range(420):
        play.session.step()
    reader.show(
        TowersEvent.ROAD_OPENS(road=2, x=1, y=1),
        TowersEvent.HERO_LEVEL(level=2, x=1, y=1),
        TowersEvent.INTERRUPT(attack="stomp", x=1, y=1),
    )
    state.cleared = state.wave
    driver.wait(2.6, frame=0.65)
    reader.read()
    assert reader.found == set()
