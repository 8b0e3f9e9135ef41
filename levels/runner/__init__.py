"""Vault Runner's level sets and level files."""
