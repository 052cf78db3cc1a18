"""`dar` against a scripted loopback server that takes a fixed time for each call."""

import json
import shutil
import tempfile
import threading
import time
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

from timing import Cost, cost_of

from hereunder import Library

ISSUES = 3
QUESTIONS = 5


def reply_to(prompt, fields):
    """What a model might say, made from the words of the prompt."""
    facts, _, asked = prompt.rpartition("Facts: ")[2].rpartition("\nQuestion: ")
    if "atomic" in fields:
        taken = asked.count("(rest)")  # the remainder gains a mark for each issue taken out
        first = f"{facts[taken * len(facts) // ISSUES :][:80]} {asked}"[:400]
        return {
            "atomic": taken == ISSUES - 1,
            "sub_question": first,
            "remainder": f"(rest) {asked}",
        }
    if "keywords" in fields:
        return {"provision": asked[:300], "keywords": asked[-100:], "statute": facts[:100]}
    if "choices" in fields:
        return {"choices": [1]}
    sentence = "그 기간은 987일이다."  # in no source, so it is checked, redrafted and checked again
    if "sentences" in fields:
        keys = fields["sentences"]["items"]["properties"]["source"]["enum"]
        return {"sentences": [{"source": keys[0], "text": sentence}]}
    return {"text": sentence}


class Handler(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True

    def do_POST(self):
        due = time.perf_counter() + self.server.delay
        request = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
        fields = request["response_format"]["json_schema"]["schema"]["properties"]
        content = json.dumps(reply_to(request["messages"][-1]["content"], fields))
        body = json.dumps({"choices": [{"message": {"content": content}}]}).encode()
        time.sleep(max(0, due - time.perf_counter()))
        self.send_response(200)
        self.send_header("Content-Type", "application/json")
        self.send_header("Content-Length", str(len(body)))
        self.end_headers()
        self.wfile.write(body)

    def log_message(self, *_):
        pass


def longest_chain(answer):
    """How many calls had to wait for one another. It is read from the steps, not from the clock."""
    names = [step.name for step in answer.trace]
    selected = {step.detail["issue"] for step in answer.trace if step.name == "select"}
    # The nth issue is known after n calls to decompose, and the last after all of them.
    known = [*range(1, len(answer.issues)), names.count("decompose")]
    resolved = (n + 1 + (i.question in selected) for n, i in zip(known, answer.issues, strict=True))
    return max(resolved) + ("draft" in names) + ("redraft" in names)


def against_chain(folder, delay, questions):
    """The chain's time and the real time of the question whose ratio of the two is the median."""
    server = ThreadingHTTPServer(("127.0.0.1", 0), Handler)
    server.delay = delay
    threading.Thread(target=server.serve_forever, daemon=True).start()
    settings = {"model": "openai:scripted", "base_url": f"http://127.0.0.1:{server.server_port}"}
    answers = []
    with tempfile.TemporaryDirectory() as scratch:
        copy = shutil.copytree(folder, Path(scratch, "library"))  # so the reply cache is empty
        with Library(copy, **settings) as library:

            def ask(asked):
                answers.append(library.ask(*asked, method="dar", explain=True))

            costs = [cost_of(ask, asked) for asked in questions[: 1 + QUESTIONS]]
    assert all(len(a.issues) == ISSUES and not a.usage.cached_calls for a in answers)
    assert all(issue.status != "failed" for answer in answers for issue in answer.issues)
    pairs = [(Cost(delay * longest_chain(a), 0), c) for a, c in zip(answers, costs, strict=True)]
    return sorted(pairs[1:], key=lambda pair: pair[1].wall / pair[0].wall)[QUESTIONS // 2]
