import sys

import pytest

from paddlestar import PaddlestarError
from paddlestar.extras import needs_extra


def test_a_missing_library_is_refused_with_the_command_that_installs_it(monkeypatch):
    monkeypatch.setitem(sys.modules, "optuna", None)
    with pytest.raises(PaddlestarError) as refusal, needs_extra("lab"):
        import optuna  # noqa: F401
    assert isinstance(refusal.value, ImportError)
    assert refusal.value.code == "missing_extra"
    assert "needs optuna" in str(refusal.value)
    assert 'pip install ".[lab]"' in str(refusal.value)


def test_a_missing_module_of_our_own_is_not_blamed_on_an_extra():
    with pytest.raises(ModuleNotFoundError), needs_extra("lab"):
        import paddlestar.nowhere  # noqa: F401
