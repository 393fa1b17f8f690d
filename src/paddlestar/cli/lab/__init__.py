"""`paddlestar lab`: many games between bots."""
