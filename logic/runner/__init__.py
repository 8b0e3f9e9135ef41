"""Vault Runner: dig-and-run puzzles by the 1983 rules."""
