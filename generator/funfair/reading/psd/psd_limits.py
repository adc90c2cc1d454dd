"""Apart from the reader, so that the manual can state them without loading psd-tools."""

WIDTHS = range(100, 10_001)
MAX_HEIGHT, MAX_PIXELS, MAX_LAYERS = 65_000, 60_000_000, 2000
# The layers' areas together, which is what the time to draw them goes by.
MAX_PAINTED = 500_000_000
MAX_MEMORY = 2_000_000_000
