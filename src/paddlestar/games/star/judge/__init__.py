"""How a bot weighs its moves in Star of Africa. Everything is reckoned in turns."""
