"""Leaderboards. A *board* is one period of one page's, and an *entry* is a player's best score on it.

Locks are taken in one order: a board, players, stock. An entry changes only under its player's lock.
"""
