"""What the application relies on, held against every game's scene."""

import numpy as np
import pytest

from tilecade.game.catalog import GAMES
from tilecade.models.core.sounds import COMMON_EFFECTS
from tilecade.scenes.core.controls import COMMON_ACTIONS
from tilecade.scenes.core.picture import View
from tilecade.scenes.ui.pad_buttons import PAD_LABELS

every_game = pytest.mark.parametrize("game", GAMES)


@pytest.mark.parametrize(
    ("game", "level"),
    [*((game, entry.demo.level) for game, entry in GAMES.items()), ("climber", "skyline/19")],
)
def test_drawing_changes_no_state_in_either_view(driver, game, level):
    entry = GAMES[game]
    play = driver.play(game, level, bot=entry.new_bot(), **entry.demo.options)
    pictures = []
    for view in View:
        driver.app.settings.view = view
        driver.wait(1.5, frame=0.1)
        before = play.run.hash()
        play.controller.jump(play.run.state)
        play.draw(0.1)
        play.widgets(driver.app.canvas.area)
        pictures.append(driver.picture())
        assert play.run.hash() == before
    assert play.run.tick > 0
    assert all(len(np.unique(each.reshape(-1, 3)[::7], axis=0)) > 12 for each in pictures)
    assert not np.array_equal(*pictures)


@every_game
def test_the_title_and_every_page_of_help_open(driver, game):
    title = GAMES[game].frontend().info.title
    driver.choose(title)
    assert title.upper() in driver.texts()
    driver.choose("How to play")
    seen = ""
    for _ in range(10):
        seen += driver.texts()
        driver.choose("Page")
    assert "{" not in seen
    assert all(action.label in seen for action in GAMES[game].frontend().info.actions)


@every_game
def test_a_game_can_be_played_by_pad_and_leaves_the_common_keys_alone(game):
    actions = GAMES[game].frontend().info.actions
    own = {button for action in actions for button in action.buttons}
    assert own & PAD_LABELS.keys()
    assert not own & {button for action in COMMON_ACTIONS for button in action.buttons}


@every_game
def test_no_effect_clips_or_clicks(game):
    for name, effect in {**COMMON_EFFECTS, **GAMES[game].frontend().sounds.effects}.items():
        samples = effect.make()
        assert 0.02 < np.abs(samples).max() <= 1, name
        assert max(abs(samples[0]), abs(samples[-1])) < 0.01, name


@every_game
def test_there_is_half_a_minute_of_music_that_loops_without_a_click(game):
    songs = [song.render() for song in GAMES[game].frontend().sounds.songs.values()]
    assert max(map(len, songs)) >= 30 * 44100
    assert all(abs(song[0] - song[-1]) < 0.05 for song in songs)
