"""What becomes of the batches under way when a study is stopped, or a worker dies."""

import os
import threading
import time
from concurrent.futures import BrokenExecutor, ThreadPoolExecutor

import psutil
import pytest

from paddlestar.files import preset_rules
from paddlestar.lab.runner import Runner
from paddlestar.lab.study import Study
from paddlestar.lab.workers import Pool, hire

PATIENCE = 60
# In a process of its own, since a pool that hangs would keep the tests from ending.
HALF_SENT = """
import os, time, psutil, sys
from paddlestar.files import preset_rules
from paddlestar.lab.runner import Runner
from paddlestar.lab.study import Study
from paddlestar.lab.workers import Pool

with Pool(1) as pool:
    worker = psutil.Process(pool.submit(os.getpid).result())
    pool.submit(time.sleep, 60)
    os.write(pool._results.fileno(), (1000).to_bytes(4, "big"))  # a length, and nothing after it
    if sys.argv[1] == "dies":
        worker.kill()
        study = Study(preset_rules("niagara"), ("random",) * 3, 5, seed=1)
        batches = Runner(pool, study, False, lambda: None).batches()
        print(sum(batch.tally.games for batch in batches), end="")
"""


class Stop(Exception):
    pass


def begin_and_stop(workers):
    def tick():
        raise Stop

    study = Study(preset_rules("niagara"), ("random",) * 3, 100, seed=1)
    with pytest.raises(Stop):
        next(Runner(workers, study, False, tick).batches())


@pytest.mark.parametrize("is_lent", [False, True], ids=["the lab's own", "a program's"])
def test_a_pool_survives_to_report_a_worker_that_dies_after_the_stop(is_lent):
    with Pool(1) as pool:
        worker = psutil.Process(pool.submit(os.getpid).result(PATIENCE))
        for _ in range(3):  # fills the worker's queue, so that the study's batches wait in the pool
            pool.submit(time.sleep, PATIENCE)
        begin_and_stop(hire(pool.executor) if is_lent else pool)
        last_in_line = pool.submit(int)
        worker.kill()
        assert isinstance(last_in_line.exception(PATIENCE), BrokenExecutor)


def test_other_executors_do_not_play_on_after_the_stop(monkeypatch):
    played, stopped = [], threading.Event()
    monkeypatch.setattr("paddlestar.lab.runner.play_batch", lambda *batch: played.append(batch))
    with ThreadPoolExecutor(1) as executor:
        executor.submit(stopped.wait, PATIENCE)
        begin_and_stop(hire(executor))
        stopped.set()
    assert played == []


@pytest.mark.skipif(os.name == "nt", reason="writes to a pipe by its file number")
@pytest.mark.parametrize(("worker", "games"), [("is_closed", ""), ("dies", "5")])
def test_a_result_that_is_half_sent_holds_nothing_up(launch, worker, games):
    process = launch("-c", HALF_SENT, worker)
    assert process.communicate(timeout=PATIENCE) == (games, "")
    assert process.returncode == 0
