"""Barrel Climb's stages, their solutions and the maps of the intro."""
