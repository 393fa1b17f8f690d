"""A short run of examples/apprentice.py, against a real server."""

import os
import re
import subprocess
import sys
from pathlib import Path

EXAMPLE = Path(__file__).parent.parent.parent / "examples/apprentice.py"


def test_the_apprentice_beats_random_and_plays_at_a_table(tmp_path):
    serve = [sys.executable, "-um", "paddlestar", "--no-browser", "--port", "0", "--db", "games.db"]
    with subprocess.Popen(serve, cwd=tmp_path, stdout=subprocess.PIPE, text=True) as server:
        try:
            found = (re.search(r"http://localhost:\d+", line) for line in server.stdout)
            options = ["--server", next(filter(None, found))[0], "--rival", "normal"]
            told = subprocess.check_output(
                [sys.executable, EXAMPLE, "--lessons", "3", "--games", "20", *options],
                env=os.environ | {"no_proxy": "localhost", "OPENBLAS_NUM_THREADS": "1"},
                text=True,
                timeout=600,
            )
        finally:
            server.terminate()
    assert int(re.search(r"Against random: (\d+) wins in 20", told)[1]) >= 16
    assert re.search("The apprentice (won|did not win)", told)
