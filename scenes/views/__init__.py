"""The two views, which draw any picture with Panda3D."""
