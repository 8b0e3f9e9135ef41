"""Dice 31: two games at a table and two with a shop, with their bots."""
