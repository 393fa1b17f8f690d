"""Star of Africa. `game` runs the turn, and asks the rules in `classic` and `house` the rest."""
