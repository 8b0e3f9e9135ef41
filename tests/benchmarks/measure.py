"""What the benchmarks share."""

import sys
import time
from math import sqrt


def cpu_seconds(work, repeats=3):
    """The least of a few tries, which is the one that the machine disturbed least."""
    times = []
    for _ in range(repeats):
        start = time.process_time()
        work()
        times.append(time.process_time() - start)
    return min(times)


def interval(wins, games):
    """Wilson's 95% interval for a share of wins."""
    fraction, z = wins / games, 1.96
    middle = fraction + z**2 / (2 * games)
    reach = z * sqrt(fraction * (1 - fraction) / games + z**2 / (4 * games**2))
    return [(middle + sign * reach) / (1 + z**2 / games) for sign in (-1, 1)]


class Targets:
    def __init__(self):
        self.missed = False

    def check(self, what, value, *, at_least=None, at_most=None):
        met = value >= at_least if at_most is None else value <= at_most
        target = f"at least {at_least}" if at_most is None else f"at most {at_most}"
        print(f"{what}: {value:.2f} ({target}){'' if met else '  MISSED'}")
        self.missed |= not met

    def exit(self):
        sys.exit(self.missed)
