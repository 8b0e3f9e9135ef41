"""Keeps `import game.api` working for programs written against release 1.

The folder has no `__init__.py`, so that a user's own `game` is always found first.
"""

from tilecade.game.api import BadInput, Game, games

__all__ = ["BadInput", "Game", "games"]
