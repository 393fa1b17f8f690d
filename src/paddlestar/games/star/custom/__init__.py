"""Home-made rules, characters, tokens and cards, which a rule set describes under `custom`."""
