"""Only the package of `collections.abc`: the browser has none of its containers."""
