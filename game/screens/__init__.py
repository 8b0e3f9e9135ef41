"""The screens that run a game: play, replays and demonstrations."""
