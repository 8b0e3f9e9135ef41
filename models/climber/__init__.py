"""How Barrel Climb looks and sounds."""
