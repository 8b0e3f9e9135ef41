"""What a game's scene is written against: pictures, effects, controls and services."""
