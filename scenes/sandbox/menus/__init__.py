"""The menus between the title screen and a world."""
