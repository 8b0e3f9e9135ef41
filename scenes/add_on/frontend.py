"""An add-on's `Frontend`, and its title screen."""

import re
from functools import partial
from pathlib import Path
from string import Formatter
from typing import Any

from tilecade.levels.tiled.folder import MapFolder
from tilecade.logic.core.errors import BadInput
from tilecade.logic.core.messages import N_, Message
from tilecade.logic.core.rules import S, Setup
from tilecade.logic.core.values import quoted
from tilecade.models.core.colours import rgb
from tilecade.models.core.looks import Art
from tilecade.models.menu_icons import star
from tilecade.scenes.add_on.art import load_art, load_sounds
from tilecade.scenes.add_on.description import AddOn
from tilecade.scenes.add_on.game_scene import GameScene
from tilecade.scenes.add_on.scene import AddOnScene
from tilecade.scenes.core.controls import COMMON_ACTIONS
from tilecade.scenes.core.effects import Effects
from tilecade.scenes.core.frontend import Frontend
from tilecade.scenes.core.info import GameInfo, Tip
from tilecade.scenes.core.scene import Context, Scene
from tilecade.scenes.core.services import PlayRequest, Progress, Services
from tilecade.scenes.i18n import _, translated
from tilecade.scenes.i18n.languages import add_catalogs
from tilecade.scenes.menus.title import TitleScreen
from tilecade.scenes.ui import layout
from tilecade.scenes.ui.widgets import Button, Control


def load_frontend(game: AddOn[S], maps: MapFolder) -> Frontend:
    """Reads every picture and sound, so that a bad one raises BadInput now and not in play."""
    _check_words(game)
    folder, art = Path(game.folder), art_of(game, maps)
    sounds = load_sounds(folder, game.sounds, game.songs)
    add_catalogs(folder / "translations")

    def scene(context: Context, state: S) -> Scene[S]:
        own, rules = new_scene(game, art, context.effects), game.rules(context.store)
        return AddOnScene(context, state, own, rules, list(game.songs))

    def next_setup(setup: Setup) -> Setup | None:
        following = dict(zip(maps.names, maps.names[1:], strict=False))
        name = following.get(maps.name_of(setup.level))
        return Setup(name, setup.options) if name else None

    def summary(progress: Progress) -> str:
        won = sum(progress.has_won((name,)) for name in maps.names)
        return _("{won} of {count} won", won=won, count=len(maps.names))

    return Frontend(
        _info(game, art),
        scene,
        partial(AddOnTitle, maps=maps),
        sounds,
        next_setup=next_setup,
        summary=summary if len(maps.names) > 1 else None,
    )


def art_of(game: AddOn[Any], maps: MapFolder) -> Art:
    files = maps.files.values()
    tile_pixels = next((each.tile_pixels for each in files), game.tile_pixels)
    return load_art(Path(game.folder), game.sprites, files, tile_pixels)


def new_scene(game: AddOn[S], art: Art, effects: Effects) -> GameScene[S]:
    scene = game.scene()
    scene.art, scene.effects = art, effects
    return scene


def _check_words(game: AddOn[Any]) -> None:
    if unknown := sorted(game.tips.keys() - game.sprites.keys()):
        raise BadInput(N_("the tip {name} names no sprite", name=quoted(unknown[0])))
    actions = {action.name for action in (*game.actions, *COMMON_ACTIONS)}
    named = {
        name for tip in game.tips.values() for part in Formatter().parse(tip) if (name := part[1])
    }
    if unknown := sorted(named - actions):
        raise BadInput(
            N_("a tip shows the key for {name}, which is no action", name=quoted(unknown[0]))
        )
    if not re.fullmatch("#?[0-9A-Fa-f]{6}", game.accent):
        raise BadInput(
            N_("the accent {name} is not a colour such as #FFD23C", name=quoted(game.accent))
        )


def _info(game: AddOn[Any], art: Art) -> GameInfo:
    icon = partial(art.icon, next(iter(game.sprites))) if game.sprites else partial(star, True)
    tips = (Tip(partial(art.icon, name), _marked(text)) for name, text in game.tips.items())
    title, blurb = _marked(game.title), _marked(game.blurb)
    return GameInfo(title, blurb, rgb(game.accent), icon, tuple(game.actions), tuple(tips))


def _marked(text: str) -> Message:
    return text if isinstance(text, Message) else N_(text)


class AddOnTitle(TitleScreen):
    def __init__(self, services: Services, maps: MapFolder) -> None:
        super().__init__(services)
        self._maps = maps
        self._chosen = ""
        # The picture is of the chosen level, and a bot would give its solution away.
        self.demo_plays = len(maps.names) < 2

    def controls(self) -> list[Control]:
        request = PlayRequest(Setup(self._level))
        play = Button("play", _("Play"), partial(self.services.runs.play, request))
        if len(self._maps.names) < 2:
            return [play]
        names = self._maps.names
        return [
            play,
            layout.choice("level", _("Level"), names, self._level, self._choose, self._label),
        ]

    def demo_setup(self) -> Setup | None:
        return Setup(self._level)

    def hide(self) -> None:
        super().hide()
        self._chosen = ""

    @property
    def _level(self) -> str:
        """Until one is chosen, the first that has not been won."""
        waiting = (each for each in self._maps.names if not self.services.progress.has_won((each,)))
        return self._chosen or next(waiting, self._maps.name_of(""))

    def _choose(self, name: str) -> None:
        self._chosen = name

    def _label(self, name: str) -> str:
        title = translated(self._maps.title_of(name))
        won = self.services.progress.has_won((name,))
        return _("{level} (won)", level=title) if won else title
