"""Where everything is kept."""

import os
from pathlib import Path

import platformdirs


def home_folder() -> Path:
    chosen = os.environ.get("TILECADE_HOME")
    return Path(chosen) if chosen else platformdirs.user_data_path("Tilecade", appauthor=False)


def game_folder(game: str) -> Path:
    return home_folder() / game


def log_file() -> Path:
    return home_folder() / "tilecade.log"
