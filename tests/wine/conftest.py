import os
from pathlib import Path

import pytest


@pytest.fixture(scope="session")
def wine_home():
    """Where scripts/wine has put Windows's Python and the stand-in."""
    return Path(os.environ.get("TEST_WINE") or pytest.skip("scripts/wine runs this test"))
