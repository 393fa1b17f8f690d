"""A game with people at it: seats, tokens, take-backs, clocks and storage.

A `Table` is what its log of entries adds up to, and `actions` decide each next entry. A `Room`
stores that entry and then shows it, the `Hall` finds the rooms, and the `Attendant` makes the
server's own moves in them.
"""
