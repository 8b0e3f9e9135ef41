"""League: the shop game with a rising limit, levels, items and duels that players steer."""
