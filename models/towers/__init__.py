"""How Tower Defense looks and sounds."""
