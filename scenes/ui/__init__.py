"""Widgets as plain values, and the DirectGUI canvas that shows them."""
