"""Builds the installers: `python -m game.packaging`. See docs/packaging.md."""
