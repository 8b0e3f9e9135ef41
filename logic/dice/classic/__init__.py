"""The team game: take turns to add to the count, and do not reach the limit."""
