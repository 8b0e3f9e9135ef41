"""Deepworks: an endless world of blocks, wires, pipes and machines."""
