"""What becomes of the batches under way when a study is stopped, or a worker dies."""

import os
import threading
import time
from concurrent.futures import BrokenExecutor, ProcessPoolExecutor, ThreadPoolExecutor

import psutil
import pytest

from paddlestar.files import preset_rules
from paddlestar.lab.runner import Runner
from paddlestar.lab.study import Study
from paddlestar.lab.workers import LocalWorkers, open_workers
from paddlestar.processes import SPAWN

PATIENCE = 60
# In a process of its own, since a pool that hangs would keep the tests from ending.
HALF_SENT = """
import os, time, psutil, sys
from paddlestar.files import preset_rules
from paddlestar.lab.runner import Runner
from paddlestar.lab.study import Study
from paddlestar.lab.workers import LocalWorkers

with LocalWorkers(1) as pool:
    worker = psutil.Process(pool.submit(os.getpid).result())
    sleeping = pool.submit(time.sleep, 60)
    while not sleeping.running():
        time.sleep(0.01)
    channel = pool.executor._pool._pool_manager.worker_manager.workers_channel
    channel.mutex.writer_mutex.acquire()  # as a worker does while it sends
    os.write(channel.writer.fileno(), (1000).to_bytes(4, "big"))  # a length, and nothing after it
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


def test_a_programs_pool_survives_to_report_a_worker_that_dies_after_the_stop():
    with ProcessPoolExecutor(1, SPAWN) as pool:
        worker = psutil.Process(pool.submit(os.getpid).result(PATIENCE))
        for _ in range(3):  # fills the worker's queue, so that the study's batches wait in the pool
            pool.submit(time.sleep, PATIENCE)
        begin_and_stop(open_workers(pool))
        last_in_line = pool.submit(int)
        worker.kill()
        assert isinstance(last_in_line.exception(PATIENCE), BrokenExecutor)


def test_our_own_pool_reports_a_worker_that_dies_after_the_stop():
    with LocalWorkers(1) as pool:
        worker = psutil.Process(pool.submit(os.getpid).result(PATIENCE))
        sleeping = pool.submit(time.sleep, PATIENCE)
        begin_and_stop(pool)
        worker.kill()
        assert isinstance(sleeping.exception(PATIENCE), pool.deaths)


def test_other_executors_do_not_play_on_after_the_stop(monkeypatch):
    played, stopped = [], threading.Event()
    monkeypatch.setattr("paddlestar.lab.runner.play_batch", lambda *batch: played.append(batch))
    with ThreadPoolExecutor(1) as executor:
        executor.submit(stopped.wait, PATIENCE)
        begin_and_stop(open_workers(executor))
        stopped.set()
    assert played == []


@pytest.mark.skipif(os.name == "nt", reason="writes to a pipe by its file number")
@pytest.mark.parametrize(("worker", "games"), [("is_closed", ""), ("dies", "5")])
def test_a_result_that_is_half_sent_holds_nothing_up(launch, worker, games):
    process = launch("-c", HALF_SENT, worker)
    assert process.communicate(timeout=PATIENCE) == (games, "")
    assert process.returncode == 0
