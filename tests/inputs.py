"""Input for any game, made from its grammar and its bot."""

from hypothesis import strategies as st

from tilecade.game.contract.inputs import follow, mixed_play, random_command

__all__ = ["follow", "mixed_play", "random_command", "seeds"]

seeds = st.integers(0, 2**32)
