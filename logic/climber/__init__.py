"""Barrel Climb: the rules."""
