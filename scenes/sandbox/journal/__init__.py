"""The pages that lie over the play. `journal.py` opens and closes them."""
