"""A game's folder of maps. The chosen one reaches the rules through the store."""

from functools import cached_property
from pathlib import Path

from tilecade.levels.files import files_in, natural_order
from tilecade.levels.text import error_in
from tilecade.levels.tiled.maps import TILED_SUFFIXES, TiledMap
from tilecade.levels.tiled.reader import TiledFile, read_tiled_file
from tilecade.logic.core import codec
from tilecade.logic.core.errors import BadInput
from tilecade.logic.core.messages import N_
from tilecade.logic.core.store import MemoryStore, Store
from tilecade.logic.core.values import quoted

_KEY = "map"


def level_map(store: Store) -> TiledMap:
    """A new copy of the map that is being played."""
    if (data := store.read(_KEY)) is None:
        raise BadInput(N_("this game has no .tmx or .tmj map in its folder called levels"))
    return codec.decode(data, TiledMap)


class MapFolder:
    def __init__(self, folder: Path) -> None:
        paths = [path for path in files_in(folder, "*") if path.suffix.lower() in TILED_SUFFIXES]
        self._paths = {path.stem: path for path in sorted(paths, key=natural_order)}
        self.names = list(self._paths)

    @cached_property
    def files(self) -> dict[str, TiledFile]:
        return {name: read_tiled_file(path) for name, path in self._paths.items()}

    def name_of(self, level: str) -> str:
        """No level means the first."""
        return level or next(iter(self.names), "")

    def title_of(self, level: str) -> str:
        if (name := self.name_of(level)) not in self._paths:
            return Path(name).name
        return N_(str(self.files[name].map.properties.get("title", name)))

    def open_store(self, level: str) -> Store:
        """`level` is the name of one of the folder's maps, or the path of any other."""
        if not (name := self.name_of(level)):
            return MemoryStore()
        found = self.files[name].map if name in self._paths else self._players_map(Path(name))
        return MemoryStore({_KEY: codec.encode(found)})

    def _players_map(self, path: Path) -> TiledMap:
        if path.suffix.lower() not in TILED_SUFFIXES or not self.names:
            cause = N_("unknown level {name}; this game's levels are: {known}")
            known = ", ".join(self.names) or N_("none")
            raise BadInput(cause.with_params(name=quoted(str(path)), known=known))
        found = read_tiled_file(path)
        ours = {tileset for file in self.files.values() for tileset, _ in file.images}
        if unknown := sorted({tileset for tileset, _ in found.images} - ours):
            cause = N_("this game has no tileset called {name}", name=quoted(unknown[0]))
            raise error_in(path, cause)
        return found.map
