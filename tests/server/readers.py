"""Stand-ins for the readers of uploads. A worker process can import this, but no test module."""

import time


def stalled(data, file):
    time.sleep(600)
