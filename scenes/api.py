"""The public names for a game's scene and controls. docs/add-on-api.md describes them."""

from tilecade.scenes.add_on.game_scene import GameScene
from tilecade.scenes.core.controls import Action, direction_actions
from tilecade.scenes.core.effects import ParticleBurst
from tilecade.scenes.core.lighting import DAY, DUSK, INDOORS, NIGHT, Light
from tilecade.scenes.core.picture import Figure, Label, Layer, Picture, Shot
from tilecade.scenes.i18n import _, ngettext

__all__ = [
    "DAY",
    "DUSK",
    "INDOORS",
    "NIGHT",
    "Action",
    "Figure",
    "GameScene",
    "Label",
    "Layer",
    "Light",
    "ParticleBurst",
    "Picture",
    "Shot",
    "_",
    "direction_actions",
    "ngettext",
]
