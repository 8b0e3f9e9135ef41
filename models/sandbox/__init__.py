"""How Deepworks looks and sounds."""
