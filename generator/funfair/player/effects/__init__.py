"""Motion and media that any page can have. Each module has a class `Effect`."""
