"""The rules of the games: no Panda3D, clock, files or global random state. Internal."""
