"""Home-made rules, characters, tokens and cards. They are data, and never run as code.

A game lists its `Vocabulary`. `grammar` checks what a rule set says with it, `sentences` turns that
into numbers, an `Agenda` carries it out in a game, and `wording` reads it back.
"""
