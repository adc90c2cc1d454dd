"""Pairs: cards lie face down, and are turned two at a time."""

NAME = "memory"
VERSION = 1
KIT = 1
ORDER = 62
