"""The panels that hold items: the bag, and the recipes, chest or machine beside it."""
