"""An answer in words and pictures, for the terminal and for a browser."""
