"""Speed and memory, as ratios within one run. docs/performance.md has the commands."""

import tilecade.game.cli  # noqa: F401 (it sets numpy up as the game does, before anything imports it)
