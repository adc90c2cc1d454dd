"""A poster: drawn on a canvas, and shown as a picture that a long press saves."""
