"""The application. Only the command line and `game.api` are public."""
