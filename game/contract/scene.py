"""The contract of an add-on's scene and actions. It opens no window."""

from random import Random
from typing import Any

from tilecade.game.catalog.add_on import maps_of
from tilecade.game.catalog.entry import GameEntry
from tilecade.game.contract.inputs import random_command
from tilecade.logic.core.commands import syntax_error
from tilecade.logic.core.events import CommonEvent
from tilecade.logic.core.rules import Setup
from tilecade.models.core.looks import Art
from tilecade.scenes.add_on.art import ENDINGS
from tilecade.scenes.add_on.description import AddOn
from tilecade.scenes.add_on.frontend import art_of, new_scene
from tilecade.scenes.core.controls import COMMON_ACTIONS
from tilecade.scenes.core.effects import Effects
from tilecade.scenes.core.picture import Picture
from tilecade.scenes.ui.pad_buttons import PAD_LABELS

TICKS = 120


def check_scene(game: AddOn[Any], entry: GameEntry[Any]) -> None:
    maps = maps_of(game)
    art, rng = art_of(game, maps), Random(0)
    for level in maps.names or [""]:
        run, scene = entry.start(Setup(level)), new_scene(game, art, Effects())
        while not run.over and run.tick < TICKS:
            commands = [*game.bot(run.state)] or [random_command(run.rules.grammar, rng)]
            events = run.advance(commands)
            before = run.hash()
            for event in events:
                scene.react(event, run.state)
            _check_figures(scene.picture(run.state), art)
            scene.status(run.state)
            assert (song := scene.song(run.state)) in (None, "", *game.songs), f"no song {song!r}"
            assert run.hash() == before, "the scene changed the state"


def _check_figures(picture: Picture, art: Art) -> None:
    for figure in picture.figures:
        try:
            poses = art.figure(figure.name).poses
        except KeyError:
            raise AssertionError(f"there is no sprite called {figure.name!r}") from None
        assert figure.pose in poses, f"the sprite {figure.name!r} has no pose {figure.pose!r}"


def check_sounds(game: AddOn[Any]) -> None:
    unheard = game.sounds.keys() - {*game.rules.events, *CommonEvent, *ENDINGS}
    assert not unheard, f"no event plays the sounds {sorted(unheard)}"


def check_actions(entry: GameEntry[Any]) -> None:
    actions, grammar = entry.frontend().info.actions, entry.start(Setup()).rules.grammar
    own = {button for action in actions for button in action.buttons}
    assert not own or own & PAD_LABELS.keys(), "no action has a pad button"
    taken = own & {button for action in COMMON_ACTIONS for button in action.buttons}
    assert not taken, f"every game already uses {sorted(taken)}"
    for action in actions:
        error = action.command and syntax_error(grammar, action.command)
        assert not error, error
        assert not action.held or "hold" in grammar, "a held action needs the command `hold`"
