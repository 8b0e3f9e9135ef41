"""How Tower Defense is seen, heard and steered."""
