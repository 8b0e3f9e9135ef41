"""Every piece's loudness, peak and loop, and every effect's peak and edges."""

import sys

import numpy as np

from tilecade.game.catalog import GAMES
from tilecade.models.core.sounds import COMMON_EFFECTS
from tilecade.models.core.synth import RATE
from tilecade.models.menu_music import MENU_SONG

MOST_SPREAD = 3  # LU
# A step from or to silence that is heard as a click, of a full scale of 1.
CLICK = 0.01
# The two stages of ITU-R BS.1770's K filter, as it gives them for 48 kHz.
K_FILTER = (
    ((1.53512486, -2.69169619, 1.19839281), (1, -1.69065929, 0.73248077)),
    ((1, -2, 1), (1, -1.99004745, 0.99007225)),
)


def loudness(samples):
    """Gated loudness in LUFS, by ITU-R BS.1770. A full-scale sine of 997 Hz gives −3.01."""
    size = 1 << len(samples).bit_length()
    spectrum = np.fft.rfft(samples, size)
    z = np.exp(2j * np.pi * np.fft.rfftfreq(size, 1 / RATE) / 48000)
    for above, below in K_FILTER:
        spectrum *= np.polyval(above, z) / np.polyval(below, z)
    tenths = np.fft.irfft(spectrum)[: len(samples) // (RATE // 10) * (RATE // 10)]
    power = np.square(tenths).reshape(-1, RATE // 10).mean(axis=1)
    blocks = np.convolve(power, np.full(4, 1 / 4), "valid")
    blocks = blocks[blocks > 10 ** ((-70 + 0.691) / 10)]
    return -0.691 + 10 * np.log10(blocks[blocks > blocks.mean() / 10].mean())


def main():
    banks = {game: entry.frontend().sounds for game, entry in GAMES.items()}
    songs, effects = {"menu": MENU_SONG}, dict(COMMON_EFFECTS)
    for game, bank in banks.items():
        songs |= {f"{game} {name}": song for name, song in bank.songs.items()}
        effects |= {f"{game} {name}": effect for name, effect in bank.effects.items()}
    levels, faults = [], []
    for name, song in songs.items():
        samples = song.render()
        levels.append(loudness(samples))
        peak, seam = np.abs(samples).max(), abs(samples[0] - samples[-1])
        print(f"{name:20} {levels[-1]:6.1f} LUFS   peak {peak:.2f}   step at the loop {seam:.4f}")
        # A note that rings across the loop steps there as it does just before.
        if peak >= 1 or seam > max(CLICK, np.abs(np.diff(samples[-RATE // 100 :])).max()):
            faults.append(name)
    for name, effect in effects.items():
        samples = np.abs(effect.make())
        if samples.max() >= 1 or max(samples[0], samples[-1]) > CLICK:
            faults.append(name)
    spread = max(levels) - min(levels)
    print(f"{len(songs)} pieces within {spread:.1f} LU, and {len(effects)} effects")
    if faults or spread > MOST_SPREAD:
        sys.exit(f"Over {MOST_SPREAD} LU apart, or clipping or clicking: {faults}")


if __name__ == "__main__":
    main()
