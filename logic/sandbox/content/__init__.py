"""The types of block, item, mob and recipe that a world is made of."""
