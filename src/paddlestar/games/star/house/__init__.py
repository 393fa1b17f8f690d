"""The S&S house rules, one to a module. `games/star/contents.py` lists them."""
