"""Vertex batches and texture atlases, which the views and the menus both draw with."""
