"""The world as it is before anyone changes it."""
