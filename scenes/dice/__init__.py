"""Dice 31 on the screen."""
