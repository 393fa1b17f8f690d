"""A game with people at it: seats, tokens, take-backs and clocks.

A `Table` is what its log of entries adds up to, and `actions` decide each next entry. A `Room`
stores that entry and then shows it. The `TableService` finds the rooms, a `Caller` makes requests
of one, and the `AutoPlayer` moves for chance and bots.

This is a library. It is handed a `Store`, a time and `Executors`, and imports no web framework,
database or process pool.
"""
