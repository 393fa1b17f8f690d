"""Pig, the dice game: all that a game needs. docs/new-game.md explains it."""
