"""Schemathesis makes requests from the OpenAPI document, valid and not, against a real server."""

import os
import subprocess
import sys


def test_no_request_gives_a_5xx_or_a_response_unlike_its_schema(serve):
    running = serve(encoder="none")
    running.client.post("/examples").raise_for_status()
    options = {
        "--checks": "not_a_server_error,response_schema_conformance",
        "--phases": "examples,fuzzing",
        "--max-examples": os.environ.get("HEREUNDER_TEST_EXAMPLES", "12"),
        "--seed": "7",
        "--generation-database": "none",
        "--suppress-health-check": "all",
    }
    command = [sys.executable, "-m", "schemathesis.cli", "run", f"{running.url}/api/openapi.json"]
    command += [f"{name}={value}" for name, value in options.items()]
    run = subprocess.run(command, capture_output=True, text=True)
    paths = running.client.get("/openapi.json").json()["paths"]
    assert run.returncode == 0, run.stdout + run.stderr
    assert f"Tested: {sum(map(len, paths.values()))}" in run.stdout
