"""Searching settings for a goal. It needs the `lab` extra."""
