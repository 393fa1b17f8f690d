"""Star of Africa in a terminal."""
