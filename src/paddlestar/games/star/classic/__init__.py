"""The game as it is sold, a module for each part of its rulebook."""
