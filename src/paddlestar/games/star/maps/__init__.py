"""The maps that come with the game."""
