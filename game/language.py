"""The language that the application starts in, and the player's own catalogs."""

from tilecade.game.storage.home import home_folder
from tilecade.levels.files import files_in
from tilecade.scenes.i18n.languages import add_catalogs, start_in_language


def find_players_catalogs() -> None:
    """Those being written, and those that lie beside a pack of levels."""
    for folder in (home_folder() / "translations", *files_in(home_folder(), "*/packs")):
        add_catalogs(folder)


def set_up_language(stored: str) -> None:
    find_players_catalogs()
    start_in_language(stored)
