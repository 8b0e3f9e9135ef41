"""How Barrel Climb is seen, heard and steered."""
