"""Home-made rules and cards, which a rule set describes under `custom`."""
