"""The exchange: an album of cards, and offers to spend points and cards on."""

NAME = "exchange"
VERSION = 1
KIT = 1
ORDER = 65
