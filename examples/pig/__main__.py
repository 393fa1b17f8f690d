"""The `paddlestar` command with Pig on its shelf: `python examples/pig play pig`."""

import os
import runpy
from pathlib import Path

if __name__ == "__main__":
    os.environ["PADDLESTAR_GAMES"] = str(Path(__file__).resolve().parents[1])
    runpy.run_module("paddlestar", run_name="__main__")
