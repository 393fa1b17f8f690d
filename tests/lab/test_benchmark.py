import subprocess
import sys
from pathlib import Path

SCRIPT = Path(__file__).parents[2] / "benchmarks" / "lab.py"


def test_memory_does_not_grow_with_the_games():
    """The short version. The speeds need a quiet machine."""
    line = [sys.executable, SCRIPT, "memory", "--scale", "0.015"]
    done = subprocess.run(line, capture_output=True, text=True, timeout=300, check=False)
    assert done.returncode == 0, done.stdout + done.stderr
    assert "15,000 games to 1,500" in done.stdout
