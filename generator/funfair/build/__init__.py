"""Models in; a static folder out."""
