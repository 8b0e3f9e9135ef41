"""A bot that follows a route of waypoints, and looks a second ahead for when to wait."""
