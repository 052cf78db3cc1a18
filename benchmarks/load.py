"""A server under load: 32 clients ask about the GDPR while other acts are imported and removed.

Usage: python benchmarks/load.py [SECONDS]     (Linux; reads ../shared/data)
"""

import json
import os
import subprocess
import sys
import tempfile
import time
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from http.client import HTTPConnection, HTTPException
from itertools import count, cycle
from pathlib import Path
from statistics import median, quantiles

import httpx
from timing import duration, print_header, print_row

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
    """The status, the seconds that the client waited, and those spent inside the library."""
    start = time.perf_counter()
    try:
        # The number makes each question new, so that no cache has seen it.
        body = json.dumps({"question": f"{question} (File {next(NUMBERS)})"}).encode()
        connection.request("POST", "/api/ask", body, {"Content-Type": "application/json"})
        response = connection.getresponse()
        content = response.read()
    except (OSError, HTTPException) as error:
        connection.close()
        return type(error).__name__, time.perf_counter() - start, 0
    waited = time.perf_counter() - start
    if response.status == 429:
        time.sleep(int(response.headers["Retry-After"]))
    inside = json.loads(content)["usage"]["seconds"] if response.status == 200 else 0
    return response.status, waited, inside


def under_load(client, pid, questions, seconds):
    """Each question's outcome, each import's time, and the server's memory and health over time."""
    end, address = time.monotonic() + seconds, client.base_url

    def until_the_end(items, work):
        results = []
        for item in cycle(items):
            if time.monotonic() > end:
                return results
            results.append(work(item))

    def asking(number):
        connection = HTTPConnection(address.host, address.port, timeout=120)
        return until_the_end(questions[number::CLIENTS], lambda text: ask(connection, text))

    def importing(name):
        # Each act is removed again, so that growth is a leak and not a larger library.
        start, document = time.perf_counter(), upload(client, name)
        took = time.perf_counter() - start
        client.delete("/document", params={"id": document}).raise_for_status()
        return took

    def watching(_):
        time.sleep(0.25)
        pages = int(Path(f"/proc/{pid}/statm").read_text().split()[1])
        health = client.get("/health").raise_for_status().elapsed.total_seconds()
        return pages * os.sysconf("SC_PAGE_SIZE") / 1e6, health

    with ThreadPoolExecutor(CLIENTS + 2) as pool:
        imports = pool.submit(until_the_end, IMPORTED, importing)
        watched = pool.submit(until_the_end, [None], watching)
        outcomes = [outcome for each in pool.map(asking, range(CLIENTS)) for outcome in each]
        took = time.monotonic() - end + seconds
    return outcomes, took, imports.result(), *zip(*watched.result(), strict=True)


def spread(values):
    return f"{duration(median(values))}, {duration(quantiles(values, n=20)[-1])}"


def measure(client, pid, seconds):
    rows = (DATA / "gdpr" / "queries.jsonl").read_bytes().splitlines()
    questions = [json.loads(row)["text"] for row in rows]
    upload(client, "eurlex_gdpr.html")
    for name in IMPORTED:  # loads each reader, which is not growth
        client.delete("/document", params={"id": upload(client, name)})
    connection = HTTPConnection(client.base_url.host, client.base_url.port)
    alone = [ask(connection, question) for question in questions][10:]
    assert {status for status, _, _ in alone} == {200}
    outcomes, took, imports, memory, health = under_load(client, pid, questions, seconds)

    statuses, quarter = Counter(status for status, _, _ in outcomes), len(memory) // 4
    answered, refused = statuses.pop(200, 0), statuses.pop(429, 0)
    quarters = (median(memory[n * quarter : (n + 1) * quarter]) for n in range(4))
    print_header("Measure", "Result")
    print_row("One client: a question (median, 95th percentile)", spread([a[1] for a in alone]))
    print_row("One client: the part that HTTP adds", spread([a[1] - a[2] for a in alone]))
    print_row(f"{CLIENTS} clients, {seconds:g} s: answers a second", f"{answered / took:.1f}")
    print_row("Wait for an answer", spread([o[1] for o in outcomes if o[0] == 200]))
    print_row("Answered, refused with 429, failed", f"{answered}, {refused}, {statuses.total()}")
    print_row("Imports meanwhile, and their median", f"{len(imports)}, {duration(median(imports))}")
    print_row("Wait for the health check", spread(health))
    print_row("Memory in each quarter of the run", ", ".join(f"{q:.0f}" for q in quarters) + " MB")
    return f"Failures: {dict(statuses)}" if statuses else None


def main(seconds=60):
    with tempfile.TemporaryDirectory() as folder:
        command = [sys.executable, "-m", "hereunder", "serve", "--port", "0", "--library", folder]
        plain = {k: v for k, v in os.environ.items() if not k.startswith("HEREUNDER_")}
        with subprocess.Popen(command, stderr=subprocess.PIPE, text=True, env=plain) as server:
            try:
                url = next(line for line in server.stderr if line.startswith("Open")).split()[-1]
                ThreadPoolExecutor(1).submit(sys.stderr.writelines, server.stderr)
                with httpx.Client(base_url=f"{url}api", timeout=600, trust_env=False) as client:
                    return measure(client, server.pid, float(seconds))
            finally:
                server.terminate()
                server.wait()


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
