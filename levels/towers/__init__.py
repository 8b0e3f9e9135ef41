"""Tower Defense's maps, and their reader."""
