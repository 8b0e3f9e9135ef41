"""Deepworks on screen. It reads the world through a WorldView, and changes it only by commands."""
