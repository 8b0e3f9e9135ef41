"""Dice 31: the team game and Deluxe, with their bots."""
