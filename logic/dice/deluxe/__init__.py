"""Deluxe: everyone for themselves, with a shop and duels that roll by themselves."""
