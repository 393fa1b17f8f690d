"""What can be done at a table.

Each function looks at a table, and either refuses or gives an `Entry` for its log. It gives `None`
if what is asked for is already so.
"""
