"""What the lab is told about Niagara."""
