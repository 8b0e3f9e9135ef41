"""Choosing, previewing and importing levels."""
