"""What the lab is told about Star of Africa."""
