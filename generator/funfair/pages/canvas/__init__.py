"""A page of layers alone."""

NAME = "canvas"
VERSION = 1
KIT = 1
ORDER = 25
