"""Creatures, raids and fighting."""
