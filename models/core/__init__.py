"""The tools that every game's art and sound are made with."""
