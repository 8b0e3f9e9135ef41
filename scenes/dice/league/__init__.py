"""League on the screen."""
