"""Deluxe on the screen."""
