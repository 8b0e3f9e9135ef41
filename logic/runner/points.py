"""What things score, in every profile."""

GOLD_POINTS = 250
TRAP_POINTS = 75
KILL_POINTS = 75
LEVEL_POINTS = 1500
