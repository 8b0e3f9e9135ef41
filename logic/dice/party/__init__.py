"""Party: the table game with a draft, a choice of how many dice to roll, and ghosts."""
