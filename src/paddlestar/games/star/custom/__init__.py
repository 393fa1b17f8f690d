"""Home-made rules, which a rule set describes as data under `custom`."""
