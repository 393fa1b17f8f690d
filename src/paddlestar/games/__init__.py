"""One folder for each game. `shelf` finds them."""
