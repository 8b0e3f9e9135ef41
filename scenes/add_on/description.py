"""An add-on as its author describes it. Importing this loads no art and no Panda3D."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import TYPE_CHECKING, Generic

from tilecade.logic.core.game_rules import GameRules
from tilecade.logic.core.rules import Bot, S
from tilecade.models.core.assets import Jingle, Sprite

if TYPE_CHECKING:
    from numpy.typing import ArrayLike

    from tilecade.scenes.add_on.game_scene import GameScene
    from tilecade.scenes.core.controls import Action


@dataclass(frozen=True, kw_only=True, eq=False)
class AddOn(Generic[S]):
    """What a `tilecade.games` entry point names. The entry point's name is the game's id."""

    title: str
    blurb: str = ""
    # Files are named from here. Its `levels` holds the maps, and its `translations` the .po files.
    folder: Path
    rules: type[GameRules[S]]
    scene: "Callable[[], GameScene[S]]"
    actions: "Sequence[Action]" = ()
    # Plays the launcher's preview and `--bot`. It is asked before each tick for commands.
    bot: Bot[S] = lambda state: ()
    # Arrays by name, for a learning agent. With it, the game is a Gymnasium environment.
    observe: "Callable[[S], Mapping[str, ArrayLike]] | None" = None
    # The first is the game's icon.
    sprites: Mapping[str, Sprite] = field(default_factory=dict)
    # A file or a jingle, by the event that plays it. `win` and `lose` end a run.
    sounds: Mapping[str, str | Jingle] = field(default_factory=dict)
    songs: Mapping[str, str] = field(default_factory=dict)
    # For How to play, each under the name of the sprite that it is shown with.
    tips: Mapping[str, str] = field(default_factory=dict)
    accent: str = "#FFD23C"
    # For a game with no maps, which would say.
    tile_pixels: int = 16
