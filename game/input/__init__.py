"""Keys and pads, as presses and releases of named buttons."""
