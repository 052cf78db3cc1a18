"""Asking Hereunder through the command line, Python and HTTP, each in a process of its own.

Run as a script, it is the Python program: LIBRARY, a JSON list of questions, and "as-it-is" if it
must make no vectors.
"""

import json
import subprocess
import sys
import threading
import time
from collections import namedtuple
from contextlib import contextmanager
from itertools import pairwise
from pathlib import Path

from timing import memory_of, peak_memory

HEREUNDER = sys.executable, "-m", "hereunder"

# Seconds from the start to the first answer and for each later one, the citations, peak bytes.
Session = namedtuple("Session", "first later citations memory")


def session_of(command, read=lambda citation: citation):
    """Of a process that prints a line of JSON for each answer."""
    times, citations = [time.perf_counter()], []
    process = subprocess.Popen(list(map(str, command)), stdout=subprocess.PIPE)
    with peak_memory(process.pid) as peak, process:
        for line in process.stdout:
            times.append(time.perf_counter())
            citations.append(read(json.loads(line)))
    if process.returncode:
        sys.exit(f"{' '.join(process.args)} failed.")
    first, *later = (end - start for start, end in pairwise(times))
    return Session(first, later, citations, peak())


def first_citation(answer):
    return (answer["issues"][0]["provision"] or {}).get("citation")


def by_command(library, file):
    rows = ({"question": question} for question in json.loads(file.read_bytes()))
    (batch := file.with_suffix(".jsonl")).write_text("\n".join(map(json.dumps, rows)))
    command = *HEREUNDER, "ask", "--batch", batch, "--library", library, "--json"
    return session_of(command, first_citation)


def by_python(library, file, *options):
    return session_of([sys.executable, __file__, library, file, *options])


def by_http(library, file):
    times, citations = [time.perf_counter()], []
    with serving(library) as (client, pid):
        for question in json.loads(file.read_bytes()):
            reply = client.post("/ask", json={"question": question}).raise_for_status()
            times.append(time.perf_counter())
            citations.append(first_citation(reply.json()))
        first, *later = (end - start for start, end in pairwise(times))
        return Session(first, later, citations, memory_of(pid, "VmHWM"))


INTERFACES = {"command line": by_command, "Python": by_python, "HTTP": by_http}


@contextmanager
def serving(library, *options):
    """A client of a new server, and that server's process id."""
    import httpx

    command = [*HEREUNDER, "serve", "--port", "0", "--library", str(library), *options]
    with subprocess.Popen(command, stderr=subprocess.PIPE, text=True) as server:
        try:
            url = next(line for line in server.stderr if line.startswith("Open")).split()[-1]
            threading.Thread(target=sys.stderr.writelines, args=[server.stderr]).start()
            with httpx.Client(base_url=f"{url}api", timeout=600, trust_env=False) as client:
                yield client, server.pid
        finally:
            server.terminate()
            server.wait()


def main(path, file, *options):
    from hereunder import Library, embedding

    if "as-it-is" in options:
        embedding.MOST_UNASKED = 0
    with Library(path) as library:
        for question in json.loads(Path(file).read_bytes()):
            provision = library.ask(question).issues[0].provision
            print(json.dumps(provision and provision.citation), flush=True)


if __name__ == "__main__":
    main(*sys.argv[1:])
