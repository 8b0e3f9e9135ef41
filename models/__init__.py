"""How things look and sound, as source. Internal."""
