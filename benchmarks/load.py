"""A server under load: 32 clients ask about the GDPR while other acts are imported and removed.

It is the row `load` of speed.py.
"""

import json
import tempfile
import time
from collections import Counter, namedtuple
from concurrent.futures import ThreadPoolExecutor
from http.client import HTTPConnection, HTTPException
from itertools import count, cycle, groupby
from pathlib import Path
from statistics import median

from interfaces import serving
from timing import memory_of

Result = namedtuple("Result", "memory_by_minute wait statuses")
DATA = Path(__file__).resolve().parents[2] / "shared" / "data"
CLIENTS = 32
NUMBERS = count(10_000)
IMPORTED = (
    "canada_human-rights-act_2024-08-19.xml",
    "pdf_au_independent-contractors-act_2024.pdf",
    "kr_labor_standards_act_2024-10-22.md",
)


def upload(client, name):
    with (DATA / "files" / name).open("rb") as file:
        report = client.post("/documents", files={"files": file}).raise_for_status().json()
    return report["documents"][0]["document"]["id"]


def ask(connection, question):
    """The status, and the seconds that the client waited."""
    start = time.perf_counter()
    try:
        # The number makes each question new, so that no cache has seen it.
        body = json.dumps({"question": f"{question} (File {next(NUMBERS)})"}).encode()
        connection.request("POST", "/api/ask", body, {"Content-Type": "application/json"})
        response = connection.getresponse()
        response.read()
    except (OSError, HTTPException) as error:
        connection.close()
        return type(error).__name__, time.perf_counter() - start
    waited = time.perf_counter() - start
    if response.status == 429:
        time.sleep(int(response.headers["Retry-After"]))
    return response.status, waited


def under_load(client, pid, questions, seconds):
    """Each question's outcome, and the server's memory by the second."""
    start, address = time.monotonic(), client.base_url

    def until_the_end(items, work):
        results = []
        for item in cycle(items):
            if time.monotonic() > start + seconds:
                return results
            results.append(work(item))

    def asking(number):
        connection = HTTPConnection(address.host, address.port, timeout=120)
        return until_the_end(questions[number::CLIENTS], lambda text: ask(connection, text))

    def importing(name):
        # Each act is removed again, so that growth is a leak and not a larger library.
        client.delete("/document", params={"id": upload(client, name)}).raise_for_status()

    def watching(_):
        time.sleep(0.25)
        client.get("/health").raise_for_status()
        return time.monotonic() - start, memory_of(pid)

    with ThreadPoolExecutor(CLIENTS + 2) as pool:
        imports = pool.submit(until_the_end, IMPORTED, importing)
        watched = pool.submit(until_the_end, [None], watching)
        outcomes = [outcome for each in pool.map(asking, range(CLIENTS)) for outcome in each]
    imports.result()
    return outcomes, watched.result()


def measured(seconds):
    rows = (DATA / "gdpr" / "queries.jsonl").read_bytes().splitlines()
    questions = [json.loads(row)["text"] for row in rows]
    with tempfile.TemporaryDirectory() as folder, serving(folder) as (client, pid):
        upload(client, "eurlex_gdpr.html")
        for name in IMPORTED:  # loads each reader and encoder, which is not growth
            client.delete("/document", params={"id": upload(client, name)}).raise_for_status()
        outcomes, memory = under_load(client, pid, questions, seconds)
    minutes = groupby(memory, key=lambda sample: min(sample[0], seconds - 1) // 60)
    return Result(
        [median(size for _, size in samples) / 1e6 for _, samples in minutes],
        median(waited for status, waited in outcomes if status == 200),
        Counter(status for status, _ in outcomes),
    )
