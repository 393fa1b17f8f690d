"""How a bot weighs its moves in Niagara."""
