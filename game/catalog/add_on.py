"""An add-on's entry in the catalog."""

from functools import cache, partial
from pathlib import Path
from typing import TYPE_CHECKING, Any

import msgspec

from tilecade.game.catalog.add_on_env import AddOnEnvAdapter
from tilecade.game.catalog.entry import GameEntry, Slot
from tilecade.game.catalog.scoring import Scoring
from tilecade.levels.tiled.folder import MapFolder
from tilecade.logic.core.achievements import BoardId, BoardScore
from tilecade.logic.core.endless_world import EndlessWorld
from tilecade.logic.core.game_rules import GameRules
from tilecade.logic.core.messages import N_
from tilecade.logic.core.rules import S, Setup, read_options
from tilecade.logic.core.store import MemoryStore, Store
from tilecade.scenes.add_on.description import AddOn

if TYPE_CHECKING:
    from tilecade.scenes.core.frontend import Frontend


def maps_of(game: AddOn[S]) -> MapFolder:
    return MapFolder(Path(game.folder, "levels"))


def struct_schemas(state_type: type) -> dict[str, Any]:
    """The JSON schema of each struct anywhere within a state, by its name."""
    _, structs = msgspec.json.schema_components(
        [state_type], schema_hook=lambda kind: {"type": "array"}
    )
    return structs


def _scoring(rules: GameRules[S], maps: MapFolder) -> Scoring[S]:
    def board_of(setup: Setup) -> BoardId:
        """Each level, and each choice of options, is ranked apart."""
        return maps.name_of(setup.level), *sorted(map("=".join, setup.options.items()))

    def board_title(board: BoardId) -> str:
        level, *options = board or ("",)
        title = maps.title_of(level) or N_("Score")
        return " ".join((title, *options)) if options else title

    def board_score(state: S) -> BoardScore | None:
        points = rules.score(state)
        if points is None or (rules.lowest_score_wins and not rules.won(state)):
            return None
        return BoardScore((), int(points))

    return Scoring(board_score, board_title, board_of, rules.lowest_score_wins, rules.won)


def add_on_entry(game_id: str, game: AddOn[S]) -> GameEntry[S]:
    maps, rules = maps_of(game), game.rules(MemoryStore())
    streamed = EndlessWorld.__name__ in struct_schemas(rules.state_type)

    def open_store(setup: Setup) -> Store:
        read_options(setup, rules.options)
        return maps.open_store(setup.level)

    def slot(setup: Setup) -> Slot:
        level = maps.name_of(setup.level)
        return Slot(level or "main", maps.title_of(level) or N_("Last run"))

    @cache
    def load_frontend() -> "Frontend":
        from tilecade.scenes.add_on import frontend

        return frontend.load_frontend(game, maps)

    return GameEntry(
        id=game_id,
        rules_factory=game.rules,
        open_store=open_store,
        new_bot=lambda: game.bot,
        env_adapter=partial(AddOnEnvAdapter, game) if game.observe else None,
        goals=(),
        scoring=_scoring(rules, maps),
        slot=slot,
        turn_event=rules.turn_event,
        rewindable=not streamed,
        saves_store=streamed,
        load_frontend=load_frontend,
    )
