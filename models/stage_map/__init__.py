"""The art of a map of stages, painted from each region's palette and motifs."""
