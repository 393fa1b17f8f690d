import io

import pytest

from paddlestar.cli.main import main


@pytest.fixture
def run(capsys, tmp_path, monkeypatch):
    """Runs a command in an empty folder, and gives (status, output, errors)."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr("paddlestar.cli.play.saved_game.saves_folder", lambda: tmp_path / "saves")

    def run(*arguments, typed=()):
        monkeypatch.setattr("sys.stdin", io.StringIO("".join(f"{line}\n" for line in typed)))
        with pytest.raises(SystemExit) as stopped:
            main([str(argument) for argument in arguments])
        return stopped.value.code, *capsys.readouterr()

    return run
