"""The S&S house rules, one to a module. `contents` lists them."""
