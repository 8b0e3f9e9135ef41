"""Deepworks' packs of types, its showcase, and its worlds on disk."""
