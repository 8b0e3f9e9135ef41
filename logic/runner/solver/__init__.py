"""Finds a way to win a level: it plans on a map without guards, and plays by the real rules."""

from tilecade.logic.runner.solver.search import solve

__all__ = ["solve"]
