"""The cells and bodies of a loaded world, as all the other rules read and change them."""
