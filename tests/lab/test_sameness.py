"""A seed gives the same files, byte for byte, however its games come to be played."""

import json
import os
import signal
import time
from pathlib import Path

import psutil
import pytest

import paddlestar
from paddlestar.files import preset_rules
from paddlestar.lab.study import Study

PATIENCE = 120
GAMES = 400
RUN = "-m paddlestar lab run niagara --set win_any=1 --players 3 --json"
FILES = ["games.csv", "report.html", "summary.json"]

# Dask asks a public address for the way out, unless it is told where to listen.
ONLY_LOOPBACK = """
import os, sys
def guard(event, arguments):
    if event in ("socket.connect", "socket.bind", "socket.sendto"):
        address = arguments[1]
        if isinstance(address, tuple) and address[0] not in ("127.0.0.1", "::1"):
            print("not loopback:", event, address, file=sys.stderr, flush=True)
            os._exit(3)
sys.addaudithook(guard)
"""
NODE = """
import asyncio, distributed
async def serve():
    where = {"host": "127.0.0.1", "dashboard": False, "dashboard_address": "127.0.0.1:0"}
    if sys.argv[1:]:
        node = distributed.Worker(sys.argv[1], nthreads=1, death_timeout=30, **where)
    else:
        node = distributed.Scheduler(port=0, idle_timeout=300, **where)
    async with node:
        print(node.address, flush=True)
        await node.finished()
asyncio.run(serve())
"""
CLIENT = "from paddlestar.cli.main import main; main(sys.argv[1:])"


def start(launch, out, *options):
    return launch(*RUN.split(), "--bots", "trapped", "--games", GAMES, "--out", out, *options)


def finish(process, out):
    printed, errors = process.communicate(timeout=PATIENCE)
    assert process.returncode == 0, errors
    assert sorted(file.name for file in out.iterdir()) == FILES
    return [printed, *((out / name).read_bytes() for name in FILES)]


def wait_for(find):
    deadline = time.monotonic() + PATIENCE
    while not (found := find()):
        assert time.monotonic() < deadline
        time.sleep(0.05)
    return found


@pytest.fixture(scope="module")
def expected(launch, tmp_path_factory):
    out = tmp_path_factory.mktemp("one")
    files = finish(start(launch, out, "--workers", 1), out)
    assert json.loads(files[0])["games"] == GAMES
    return files


@pytest.fixture
def trap(environment, expected):
    """Sets the trap, and gives a function that waits for the worker that it catches."""
    file = Path(environment["TRAP"])

    def caught():
        note = wait_for(lambda: next(file.parent.glob("caught-*"), None))
        note.unlink()
        return psutil.Process(int(note.name.removeprefix("caught-")))

    file.touch()
    yield caught
    file.unlink(missing_ok=True)


@pytest.fixture(scope="module")
def on_cluster(launch):
    """Starts the study on a scheduler with two worker processes."""
    quiet = {"DASK_LOGGING__DISTRIBUTED": "error"}
    address = launch("-c", ONLY_LOOPBACK + NODE, **quiet).stdout.readline().strip()
    workers = [launch("-c", ONLY_LOOPBACK + NODE, address, **quiet) for _ in range(2)]
    for worker in workers:
        assert worker.stdout.readline().startswith("tcp://127.0.0.1:"), worker.stderr.read()

    def guarded(_flag, _module, *arguments):
        return launch("-c", ONLY_LOOPBACK + CLIENT, *arguments)

    return lambda out: start(guarded, out, "--scheduler", address)


def test_two_workers(launch, expected, tmp_path):
    assert finish(start(launch, tmp_path, "--workers", 2), tmp_path) == expected


def test_a_worker_that_is_killed_costs_no_game(launch, expected, trap, tmp_path):
    process = start(launch, tmp_path, "--workers", 2)
    trap().kill()
    assert finish(process, tmp_path) == expected


def test_a_dask_cluster(on_cluster, expected, tmp_path):
    assert finish(on_cluster(tmp_path), tmp_path) == expected


def test_a_dask_worker_that_is_killed_costs_no_game(on_cluster, expected, trap, tmp_path):
    process = on_cluster(tmp_path)
    trap().kill()
    assert finish(process, tmp_path) == expected


@pytest.mark.skipif(os.name == "nt", reason="sends Ctrl-C to a process group")
def test_ctrl_c_keeps_what_is_done_and_the_same_command_goes_on(launch, expected, trap, tmp_path):
    process = start(launch, tmp_path, "--workers", 1)
    worker = trap()
    wait_for(lambda: any(file.read_bytes().count(b"\n") > 2 for file in tmp_path.glob("*/*.rows")))
    os.killpg(process.pid, signal.SIGINT)
    printed, errors = process.communicate(timeout=PATIENCE)
    assert (process.returncode, printed) == (130, "")
    assert errors == "Stopped. What was played is kept: the same command goes on from there.\n"
    assert not worker.is_running()

    [progress] = tmp_path.glob("progress/*.json")
    played = json.loads(progress.read_bytes())["played"]
    assert 0 < played < GAMES
    with progress.with_suffix(".rows").open("a") as rows:
        rows.write('{"game": "half writ')
    process = start(launch, tmp_path, "--workers", 1)
    assert finish(process, tmp_path) == expected
    assert f"Went on from {played} games" in process.communicate()[1]


def test_workers_end_with_a_command_that_is_killed(launch, trap, tmp_path):
    process = start(launch, tmp_path, "--workers", 1)
    worker = trap()
    process.kill()
    process.communicate(timeout=PATIENCE)  # the worker holds these pipes until it ends
    wait_for(lambda: not worker.is_running() or worker.status() == psutil.STATUS_ZOMBIE)


def test_a_game_that_crashes_is_reported_with_its_record(launch, tmp_path):
    process = launch(
        *RUN.split(), "--bots", "faulty", "--games", 30, "--workers", 1, "--out", tmp_path
    )
    summary = json.loads(process.communicate(timeout=PATIENCE)[0])
    assert process.returncode == 1
    assert summary["games"] + summary["crashed"] == 30
    assert summary["crashed"] == len(summary["crashes"]) > 0
    for crash in summary["crashes"]:
        assert crash["error"] == "ZeroDivisionError: <b>no luck</b>"
        record = json.loads((tmp_path / f"crash-run-{crash['game']}.json").read_bytes())
        assert paddlestar.from_record(record).round == 2
    assert (tmp_path / "games.csv").read_text("utf-8").count("no luck") == summary["crashed"]
    assert "&lt;b&gt;no luck" in (tmp_path / "report.html").read_text("utf-8")


def test_a_game_that_kills_every_worker_is_reported_and_the_rest_are_played(launch):
    seed = Study(preset_rules("niagara"), (), 6, seed=1).dice(1).getrandbits(64)
    arguments = *RUN.split(), "--bots", "deadly", "--games", 4, "--workers", 1
    printed, errors = launch(*arguments, FATAL_SEED=str(seed)).communicate(timeout=PATIENCE)
    summary = json.loads(printed)
    assert summary["games"] == 3
    assert [(each["game"], each["error"]) for each in summary["crashes"]] == [
        (1, "The worker died.")
    ]
    assert "crash-run-1.json" in errors
