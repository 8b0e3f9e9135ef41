"""Deepworks on screen. It reads the world through a Survey, and changes it only by commands."""
