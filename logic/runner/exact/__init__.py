"""The exact profile: the 1983 game tick for tick, as Lode Runner Total Recall plays it.

Start at `tick.py`. A dagger (†) marks an oddity that decides recorded wins, so it must stay.
"""
