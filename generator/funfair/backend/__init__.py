"""The optional service that decides turns, guards stock and collects leads."""
