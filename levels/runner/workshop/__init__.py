"""Tools for making shipped levels: `python -m levels.runner.workshop --help`."""
