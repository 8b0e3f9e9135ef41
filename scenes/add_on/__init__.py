"""The scene, art and title screen of a game that is installed from outside."""
