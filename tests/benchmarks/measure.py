"""What the benchmarks share."""

import sys
import time


def cpu_seconds(work, repeats=3):
    """The least of a few tries, which is the one that the machine disturbed least."""
    times = []
    for _ in range(repeats):
        start = time.process_time()
        work()
        times.append(time.process_time() - start)
    return min(times)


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
