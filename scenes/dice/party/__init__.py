"""Party on the screen."""
