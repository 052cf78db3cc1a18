"""What a call or a whole process costs: wall time, processor time and peak memory. Linux only."""

import os
import subprocess
import sys
import tempfile
import threading
import time
from collections import namedtuple
from contextlib import contextmanager, suppress
from pathlib import Path
from statistics import median

Cost = namedtuple("Cost", "wall processor memory", defaults=[0])  # seconds, seconds, bytes


def cost_of(work, *arguments):
    wall, processor = time.perf_counter(), time.process_time()
    work(*arguments)
    return Cost(time.perf_counter() - wall, time.process_time() - processor)


def middle(costs):
    return Cost(*map(median, zip(*costs, strict=True)))


def run(*command, statuses=(0,)):
    """The cost of a process with all that it starts, and what it printed."""
    with tempfile.TemporaryFile("w+") as out, tempfile.TemporaryFile("w+") as errors:
        start = time.perf_counter()
        process = subprocess.Popen(list(map(str, command)), stdout=out, stderr=errors)
        with peak_memory(process.pid) as peak:
            _, status, used = os.wait4(process.pid, 0)
        wall = time.perf_counter() - start
        process.returncode = os.waitstatus_to_exitcode(status)
        out.seek(0)
        errors.seek(0)
        if process.returncode not in statuses:
            sys.exit(f"{' '.join(process.args)} failed:\n{errors.read()}")
        return Cost(wall, used.ru_utime + used.ru_stime, peak()), out.read()


@contextmanager
def peak_memory(pid):
    """Gives a function for it. What `wait4` reports would be no less than this process's own."""
    ended, sizes = threading.Event(), [0]

    def watch():
        while not ended.wait(0.02):
            sizes[0] = max(sizes[0], _resident(pid), memory_of(pid, "VmHWM"))

    threading.Thread(target=watch, daemon=True).start()
    try:
        yield lambda: sizes[0]
    finally:
        ended.set()


def memory_of(pid, measure="VmRSS"):
    with suppress(OSError, IndexError):  # it has just ended
        status = Path(f"/proc/{pid}/status").read_text()
        return int(status.split(f"{measure}:")[1].split()[0]) * 1024
    return 0


def _resident(pid):
    """The memory of a process and its descendants together. Shared pages count in each."""
    with suppress(OSError):  # it has just ended
        own = memory_of(pid)
        lists = Path(f"/proc/{pid}/task").glob("*/children")
        return own + sum(_resident(child) for one in lists for child in one.read_text().split())
    return 0


def duration(seconds):
    if seconds >= 1:
        return f"{seconds:.{1 if seconds >= 10 else 2}f} s"
    return f"{seconds * 1000:.{0 if seconds >= 0.1 else 1 if seconds >= 0.01 else 2}f} ms"


def print_row(*cells):
    print("| " + " | ".join(cells) + " |", flush=True)


def print_header(*names):
    print_row(*names)
    print("|---" * len(names) + "|")
