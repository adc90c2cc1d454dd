"""A calendar of doors, each of which opens on its day."""

NAME = "calendar"
VERSION = 1
KIT = 1
ORDER = 65
