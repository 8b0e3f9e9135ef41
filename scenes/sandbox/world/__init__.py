"""The cells in view and all that is drawn on or behind them. `scenery.py` puts these together."""
