"""Everything that a player reads, in each language. The page and the terminal share it."""

from paddlestar.texts.catalogue import LANGUAGES, catalogue
from paddlestar.texts.voice import Voice

__all__ = ["LANGUAGES", "Voice", "catalogue"]
