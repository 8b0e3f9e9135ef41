"""The parts of a stage. `part.py` says what one is, and `registry.py` lists them."""
