"""Which colours a level is shown in."""

from models.runner.palettes import APPLE, MODERN_PALETTES, Palette

LEVELS_A_PALETTE = 3


def palette_of(profile: str, level_number: int) -> Palette:
    if profile == "strict":
        return APPLE
    return MODERN_PALETTES[(level_number - 1) // LEVELS_A_PALETTE % len(MODERN_PALETTES)]
