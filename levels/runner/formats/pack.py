"""Our own packs."""

from tilecade.levels.editing.pack_text import game_of_pack, parse_pack
from tilecade.levels.runner.formats.common import Contents
from tilecade.levels.runner.native import parse_level

GAME, VERSION = "Vault Runner", 2


def is_pack(text: str) -> bool:
    return game_of_pack(text) is not None


def read_pack(text: str, source: str) -> Contents:
    pack = parse_pack(text, source, GAME, VERSION)
    return Contents(pack.results(parse_level, source), pack.title)
