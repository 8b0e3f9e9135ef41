"""Updates and checks the catalogs: `python -m tilecade.game.translating`. Needs Babel."""
