"""House rules, one to a module. `games/niagara/contents.py` lists them."""
