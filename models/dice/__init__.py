"""How Dice 31 looks and sounds."""
