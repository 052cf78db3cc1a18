"""Runs Hereunder with a model that has no server here, by passing its prompts through files.

FOLDER/questions.jsonl has rows of `id`, `library`, `question`, `facts` and `options`. Each run
prints the prompts that have no reply yet. The model appends a line for each to
FOLDER/replies.jsonl, and the run is repeated until all the answers are in FOLDER/answers.jsonl.
"""

import hashlib
import json
import threading
from collections import defaultdict
from contextlib import ExitStack
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

from hereunder import Library
from hereunder.errors import ModelUnavailableError
from hereunder.types.serialise import to_json

MOST_PRINTED = 24_000  # characters a run
_REPEATED = 600  # an opening this long is printed once a run


def read(path):
    lines = path.read_text("utf-8").splitlines() if path.exists() else []
    return [json.loads(line) for line in lines if line.strip()]


def write(path, rows):
    path.write_text("".join(json.dumps(row, ensure_ascii=False) + "\n" for row in rows), "utf-8")


class _Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        self.send(200, {"data": [{"id": "relay", "context_length": 128_000}]})

    def do_POST(self):
        messages = json.loads(self.rfile.read(int(self.headers["Content-Length"])))["messages"]
        key = hashlib.sha256(json.dumps(messages).encode()).hexdigest()[:8]
        if key not in self.server.replies:
            self.server.waiting[key] = [message["content"] for message in messages]
            return self.send(402, {"error": {"message": "No reply yet."}})  # ends the question
        message = {"content": json.dumps(self.server.replies[key], ensure_ascii=False)}
        return self.send(200, {"choices": [{"finish_reason": "stop", "message": message}]})

    def send(self, status, body):
        data = json.dumps(body).encode()
        self.send_response(status)
        self.send_header("Content-Type", "application/json")
        self.send_header("Content-Length", str(len(data)))
        self.end_headers()
        self.wfile.write(data)

    def log_message(self, *_):
        pass


class Server(ThreadingHTTPServer):
    """A chat server on the loopback interface whose replies come from FOLDER/replies.jsonl."""

    def __init__(self, folder):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.replies = {row["key"]: row["reply"] for row in read(folder / "replies.jsonl")}
        self.waiting = {}
        self.model = f"openai:relay@http://127.0.0.1:{self.server_port}/v1"
        threading.Thread(target=self.serve_forever, daemon=True).start()


def run(folder):
    server = Server(folder)
    model, waiting = server.model, server.waiting
    questions, libraries = read(folder / "questions.jsonl"), {}
    answers = {row["id"]: row for row in read(folder / "answers.jsonl")}
    with ExitStack() as stack:
        for row in (row for row in questions if row["id"] not in answers):
            if (path := row["library"]) not in libraries:
                libraries[path] = stack.enter_context(Library(path, model=model, cache=False))
            before = dict(waiting)
            try:
                answer = libraries[path].ask(row["question"], row["facts"], **row["options"])
                answers[row["id"]] = json.loads(to_json(answer)) | {"id": row["id"]}
            except ModelUnavailableError as error:
                if "No reply yet" not in str(error):
                    raise
            if len(printed(waiting)) > MOST_PRINTED:
                waiting = before or waiting
                break
    write(folder / "answers.jsonl", answers.values())
    print(printed(waiting))
    print(f"\n{len(answers)} of {len(questions)} questions done; {len(waiting)} prompts shown.")
    if waiting:
        print(f'Append {{"key": "...", "reply": {{...}}}} for each to {folder / "replies.jsonl"}.')


def printed(waiting):
    by_instruction, openings = defaultdict(list), {}
    for key, (*instruction, request) in waiting.items():
        opening, _, rest = request.partition("\n\n")
        if len(opening) > _REPEATED and openings.setdefault(opening, key) != key:
            request = f"(It opens as key {openings[opening]} does, up to the empty line.)\n{rest}"
        by_instruction["\n".join(instruction)].append(f"--- key {key}\n{request}")
    return "\n".join(
        "\n".join([f"=== For each key below: {instruction}", *requests])
        for instruction, requests in by_instruction.items()
    )
