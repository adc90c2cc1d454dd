"""The red-envelope rain: things fall, and the player taps them."""

NAME = "catch"
VERSION = 1
KIT = 1
ORDER = 62
