import subprocess
import sys

import pytest

from paddlestar import PaddlestarError
from paddlestar.extras import needs_extra


@pytest.mark.parametrize(
    ("variables", "has_pip", "command"),
    [
        ([], True, 'pip install ".[lab]"'),
        ([], False, 'uv pip install ".[lab]"'),
        (["UV"], False, "uv sync --inexact --extra lab"),
        (["PADDLESTAR_SCRIPTS_RUN"], True, "scripts/run --with lab"),
        (["UV", "PADDLESTAR_SCRIPTS_RUN"], True, "scripts/run --with lab"),
    ],
)
def test_a_missing_library_is_refused_with_the_command_that_installs_it(
    monkeypatch, variables, has_pip, command
):
    monkeypatch.setattr("os.environ", dict.fromkeys(variables, "1"))
    monkeypatch.setattr("paddlestar.extras.find_spec", {"pip": has_pip}.get)
    monkeypatch.setitem(sys.modules, "optuna", None)
    with pytest.raises(PaddlestarError) as refusal, needs_extra("lab"):
        import optuna  # noqa: F401
    assert isinstance(refusal.value, ImportError)
    assert refusal.value.code == "missing_extra"
    assert "needs optuna" in str(refusal.value)
    assert refusal.value.details == {"library": "optuna", "extra": "lab", "command": command}
    assert str(refusal.value).endswith(f"run: {command}")


def test_under_the_real_uv_run_the_advice_is_for_uv():
    script = "from paddlestar.extras import needs_extra\nwith needs_extra('lab'): import nowhere"
    command = [sys.executable, "-m", "uv", "run", "--no-project", "--offline"]
    command += ["--python", sys.executable, sys.executable, "-c", script]
    done = subprocess.run(command, capture_output=True, text=True, timeout=60, check=False)
    assert done.stderr.endswith("run: uv sync --inexact --extra lab\n")


def test_a_missing_module_of_our_own_is_not_blamed_on_an_extra():
    with pytest.raises(ModuleNotFoundError), needs_extra("lab"):
        import paddlestar.nowhere  # noqa: F401
