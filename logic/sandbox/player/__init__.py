"""How the player moves, and what each command does."""
