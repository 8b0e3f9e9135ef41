"""What moves and grows by itself: water, sand, lava and trees."""
