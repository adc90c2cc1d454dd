"""A picture to pan and zoom, with markers on it. It knows nothing of any game."""
