"""Moves a rendered page's parts into the boxes of its layout."""
