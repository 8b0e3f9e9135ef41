"""Circuits, plumbing and factories. `parts.py` says which function works each part."""
