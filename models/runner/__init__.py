"""Vault Runner's art and sound."""
