"""The team game on the screen."""
