"""Our own packs."""

from tilecade.levels.editing import pack_text
from tilecade.levels.runner.formats.common import Contents
from tilecade.levels.runner.native import parse_level

GAME, VERSION = "Vault Runner", 2


def is_pack(text: str) -> bool:
    return pack_text.is_pack(text, GAME)


def read_pack(text: str, source: str) -> Contents:
    pack = pack_text.parse_pack(text, source, GAME, VERSION)
    return Contents(pack.results(parse_level, source), pack.title)
