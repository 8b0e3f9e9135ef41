"""From keys, the pad and the mouse to commands."""
