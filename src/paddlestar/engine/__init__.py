"""What every game is made of: moves, events, settings and records. It knows no game."""
