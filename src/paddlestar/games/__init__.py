"""One folder for each game. `PADDLESTAR_GAMES` names a folder of more, for one that is on trial."""

import os
from pathlib import Path

from paddlestar.texts.catalogue import add_texts, texts_under

if folder := os.environ.get("PADDLESTAR_GAMES"):
    __path__.append(folder)
    for box in sorted(Path(folder).glob("*/box.py")):  # other TOML files may lie beside them
        add_texts(texts_under(box.parent))
