from pathlib import Path, PureWindowsPath

ROOT = Path(__file__).parents[2]


def on_windows(*paths):
    """These paths as a Windows program sees them, joined as in PATH."""
    return ";".join(str(PureWindowsPath("Z:", path)) for path in paths)
